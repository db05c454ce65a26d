-- The sentences that a restricted score leaves out: those excluded by their own id or their document's,
-- and those that the required run, if there is one, failed to parse. One row is one sentence.
create macro sentence_left_out(corpus_name, excluded_ids, required_run, scheme_name) as table
with excluded as (
    select unnest(excluded_ids::varchar[]) as id
),

gr_parsed as (
    select sentence_id from covered_sentence where corpus = corpus_name and run = required_run
),

native_parsed as (
    from native_covered(corpus_name, required_run, scheme_name)
)

select sentence_id
from sentence
left join (
    select *, true as is_parsed
    from query_table(case when is_native(scheme_name) then 'native_parsed' else 'gr_parsed' end)
) using (sentence_id)
where corpus = corpus_name and (
    sentence_id in (from excluded) or document_id in (from excluded) or required_run is not null and is_parsed is null
)
