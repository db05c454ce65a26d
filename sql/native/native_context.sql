-- The row of `run_context` under a native scheme. There is one row.
create macro native_context(corpus_name, run_name, scheme_name, left_out) as table
with counted as (
    select sentence_id
    from sentence
    where corpus = corpus_name and sentence_id not in (select unnest(left_out::varchar[]))
),

covered as (
    select percentage(count(*), (select count(*) from counted)) as coverage
    from native_covered(corpus_name, run_name, scheme_name)
    semi join counted using (sentence_id)
)

select
    corpus_name as corpus,
    run_name as run,
    scheme,
    coverage,
    null::bigint as foreign_words,
    (select count(*) from malformed semi join counted using (sentence_id) where corpus = corpus_name and run = run_name)
        as malformed,
    -- A comparison shows no coverage, and leaving out a failed parse flatters the parser.
    coalesce(caveat, case when scheme = 'evalb' and coverage < 100 then 'some sentences left out' end) as caveat,
    signature
from covered, native_fit(corpus_name, run_name),
    run_signature(corpus_name, run_name, scheme_name, null, null, left_out, [])
where scheme = scheme_name
