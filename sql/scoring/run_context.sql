-- What goes beside any score of a run: its names, coverage, caveat and signature.
-- There is one row.
create macro run_context(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out) as table
with parsed as (
    select distinct sentence_id from system_output where corpus = corpus_name and run = run_name
),

sentences as (
    select percentage(
        count(parsed.sentence_id),
        count(*)
    ) as coverage
    from sentence
    left join parsed using (sentence_id)
    where corpus = corpus_name and sentence_id not in (select unnest(left_out::varchar[]))
)

select
    corpus,
    run,
    scheme_name as scheme,
    coverage, -- The percentage of gold sentences for which the system gave a relation.
    nullif(concat_ws(
        ', ',
        case when run.is_raw then 'raw output' end,
        case when run.conversion_version is not null then 'converted run' end,
        case when corpus.conversion_version is not null then 'converted corpus' end
    ), '') as caveat, -- Says if the run is raw or converted, or the corpus converted and so not gold.
    concat_ws(
        '|',
        case when corpus.conversion_version is null then 'gold:' else 'converted-corpus:' end || hash,
        scheme_name,
        'slots:' || slot_mode,
        'terms:' || term_match,
        'scoring:v' || (select version from result_version where part = 'scoring'),
        'conversion:v' || run.conversion_version,
        (
            select string_agg(step || ':v' || version, '|' order by step)
            from old_step where old_step.corpus = corpus_name and old_step.run = run_name
        ),
        case when run.is_raw then 'raw' end,
        case when len(left_out) > 0 then 'subset:' || left(md5(array_to_string(list_sort(left_out), ' ')), 8) end
    ) as signature -- Names gold's content, the settings, and the versions of the SQL.
from run
join corpus using (corpus)
cross join sentences
cross join gold_hash(corpus_name, scheme_name)
where corpus = corpus_name and run = run_name
