-- The sentences that a restricted score leaves out: those excluded by their own id or their document's,
-- and those that any of the required runs failed to parse. One row is one sentence.
create macro sentence_left_out(corpus_name, excluded_ids, required_runs) as table
with excluded as (
    select unnest(excluded_ids::varchar[]) as id
),

parsed as (
    select sentence_id, count(*) as runs
    from covered_sentence
    where corpus = corpus_name and run in (select unnest(required_runs::varchar[]))
    group by sentence_id
)

select sentence_id
from sentence
left join parsed using (sentence_id)
where corpus = corpus_name and (
    sentence_id in (from excluded)
    or document_id in (from excluded)
    or coalesce(runs, 0) < len(required_runs::varchar[])
)
