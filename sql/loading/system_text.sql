-- Makes the table for the links between tokens, and gives the staged run's tokens. One row is one sentence.
create temp table staged_link (
    system_ordinal integer, position integer,
    sentence_id varchar, gold_position integer, gold_tokens varchar, first_char integer, last_char integer
);

select ordinal, coalesce(stated_id, stated_number::varchar), coalesce(tokens, ''), is_lemmatised
from staged_sentence
order by ordinal
