-- The text of both sides, a token to a line, and the table that takes the links between their tokens.
create or replace temp table token_link (
    system_ordinal integer, position integer, tokens integer,
    sentence_id varchar, gold_position integer, first_char integer, last_char integer
);

create or replace temp view system_text as
select ordinal - 1 as place, ordinal, stated_id as id, tokens, is_lemmatised from staged_sentence;

create or replace temp table gold_text as
with spaced as (
    select
        sentence_id,
        position,
        -- A token that the file omits leaves an empty line.
        repeat(chr(10), position - lag(position, 1, 1) over (partition by sentence_id order by position))
        || form as line
    from token
    where corpus = $corpus
),

texts as (
    select sentence_id, string_agg(line, '' order by position) as tokens from spaced group by sentence_id
)

select row_number() over (order by ordinal) - 1 as place, ordinal, sentence_id as id, tokens, false as is_lemmatised
from sentence
left join texts using (sentence_id)
where corpus = $corpus
