-- Joins the tokens of one batch of gold's sentences. DuckDB cannot spill such text to disk, hence the batches.
insert into gold_text by name
with sentences as (
    select sentence_id, ordinal
    from sentence
    where corpus = $corpus and ordinal between $first_ordinal and $last_ordinal
),

spaced as (
    select
        ordinal,
        position,
        -- A token that the file omits leaves an empty line.
        repeat(chr(10), position - lag(position, 1, 1) over (partition by ordinal order by position)) || form as line
    from token
    join sentences using (sentence_id)
    where corpus = $corpus
),

texts as (
    select ordinal, string_agg(line, '' order by position) as tokens from spaced group by ordinal
)

select $first_place + row_number() over (order by ordinal) - 1 as place, ordinal, sentence_id as id, tokens
from sentences
left join texts using (ordinal)
