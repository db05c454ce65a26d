-- The first unpaired sentence of a run that is not for this corpus: most sentences on both sides lack a partner.
-- There is one row, or none if all is well.
with system as (
    select ordinal, file, line, sentence_id
    from staged_sentence
    left join paired using (ordinal)
    where tokens is not null or sentence_id is not null or ordinal in (select ordinal from staged_lines)
)

select
    arg_min(file, ordinal) filter (sentence_id is null) as file,
    arg_min(line, ordinal) filter (sentence_id is null) as line,
    count(sentence_id) as paired,
    count(*) as sentences
from system
having 2 * count(sentence_id) <= count(*) and count(*) > 0
    and 2 * count(distinct sentence_id) <= (select count(*) from sentence where corpus = $corpus)
