-- The tokens of one batch of gold's sentences, one to a line. One row is one sentence.
with sentences as (
    select sentence_id, ordinal from sentence where corpus = $corpus and ordinal between $first and $last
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
)

select ordinal, sentence_id, coalesce(string_agg(line, '' order by position), '')
from sentences
left join spaced using (ordinal)
group by ordinal, sentence_id
order by ordinal
