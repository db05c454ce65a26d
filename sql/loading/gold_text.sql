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
),

multiwords as (
    select ordinal, list((first_position, last_position, form)) as multiwords
    from multiword_token
    where corpus = $corpus and run is null and ordinal between $first and $last
    group by ordinal
)

select ordinal, sentence_id, coalesce(words, ''), multiwords
from sentences
left join (select ordinal, string_agg(line, '' order by position) as words from spaced group by ordinal) using (ordinal)
left join multiwords using (ordinal)
order by ordinal
