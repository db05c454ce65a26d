-- Tables for the text of both sides, a token to a line, and for the links between their tokens.
-- One row is the bounds of one batch of gold's sentences.
create or replace temp table token_link (
    system_ordinal integer, position integer,
    sentence_id varchar, gold_position integer, gold_tokens varchar, first_char integer, last_char integer
);

create or replace temp view system_text as
select ordinal - 1 as place, ordinal, stated_id as id, tokens, is_lemmatised from staged_sentence;

create or replace temp table gold_text (
    place integer, ordinal integer, id varchar, tokens varchar, is_lemmatised boolean default false
);

with sentences as (
    select ordinal, row_number() over (order by ordinal) - 1 as place, sum(length(text)) over (order by ordinal) as size
    from sentence
    where corpus = $corpus
)

select min(ordinal) as first_ordinal, max(ordinal) as last_ordinal, min(place) as first_place
from sentences
group by coalesce(size, 0) // $characters
order by first_ordinal
