-- The first unpaired sentence of a run that is not for this corpus: most sentences on both sides lack a partner.
-- Ten sentences that make up a tenth of the corpus are no accident, whatever else the run has.
-- There is one row, or none if all is well.
with system as (
    select ordinal, file, line, sentence_id
    from staged_sentence
    left join paired using (ordinal)
    where tokens is not null or sentence_id is not null or ordinal in (select ordinal from staged_lines)
),

covered as (
    select sentence_id from paired
    union
    select sentence_id from system_token where corpus = $corpus and run = $run
)

select
    arg_min(file, ordinal) filter (sentence_id is null) as file,
    arg_min(line, ordinal) filter (sentence_id is null) as line,
    count(sentence_id) as paired,
    count(*) as sentences
from system
having 2 * count(sentence_id) <= count(*) and count(*) > 0
    and (select count(sentence_id) from covered)
    <= (select least(count(*) / 2, greatest(count(*) / 10, 9)) from sentence where corpus = $corpus)
