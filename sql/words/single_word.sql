-- The words that occur once in their sentence, and so need no position. One row is one such token.
-- `tokens` names a table with the columns `form` and `position`, and others that together name the sentence.
create macro single_word(tokens) as table
select * exclude (position), min(position) as position
from query_table(tokens)
group by all
having count(*) = 1
