-- Makes the table for the links between tokens, and gives the staged run's tokens. One row is one sentence.
create temp table staged_link (
    system_ordinal integer, position integer,
    sentence_id varchar, gold_position integer, gold_tokens varchar,
    is_same_word boolean, first_char integer, last_char integer, same_token_position integer
);

select
    ordinal, coalesce(stated_id, stated_number::varchar), coalesce(tokens, ''), multiwords, is_lemmatised,
    has_capitals(tokens)
from staged_sentence
left join (
    select ordinal, list((first_position, last_position, form)) as multiwords
    from multiword_token
    where corpus = $corpus and run = $run
    group by ordinal
) using (ordinal)
order by ordinal
