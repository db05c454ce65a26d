-- The system relations that lie within one of gold's tokens or terms, where gold analyses nothing within it.
-- They are not scored. One row is one such relation, once for each unit that holds it.
create macro inner_relation(corpus_name, relations) as table
with outermost as (
    select sentence_id, first_position, last_position, string_split(form, ' ') as words, term.rowid as term_row
    from term
    anti join term as around
        on term.sentence_id = around.sentence_id and around.corpus = corpus_name
        and around.first_position <= term.first_position and term.last_position <= around.last_position
        and around.last_position - around.first_position > term.last_position - term.first_position
    where corpus = corpus_name
),

within as (
    select id, ordinal, -1 - term_row as unit
    from query_table(relations)
    join outermost using (sentence_id)
    where lies_within(first_position, last_position, words, head_word, dependent_word)
    union all
    select id, ordinal, inner_token from query_table(relations) where inner_token is not null
)

select unnest(list(id)) as id
from within
group by ordinal, unit
having max(id) < 0
