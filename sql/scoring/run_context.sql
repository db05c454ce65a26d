-- What goes beside any score of a run: its names, coverage, faults, caveat and signature. There is one row.
create macro run_context(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings) as table
with facts as (
    select sentence_id, 'sentence' as fact from sentence where corpus = corpus_name
    union all
    select sentence_id, 'covered' from covered_sentence where corpus = corpus_name and run = run_name
    union all
    select sentence_id, 'foreign' from foreign_word where corpus = corpus_name and run = run_name
    union all
    select sentence_id, 'malformed' from malformed where corpus = corpus_name and run = run_name
    union all
    select distinct sentence_id, 'misnumbered' from both_sides(corpus_name, run_name) where is_misnumbered
),

counts as (
    select
        percentage(count(*) filter (fact = 'covered'), count(*) filter (fact = 'sentence')) as coverage,
        count(*) filter (fact = 'foreign') as foreign_words,
        count(*) filter (fact = 'malformed') as malformed,
        count(*) filter (fact = 'misnumbered') as misnumbered
    from facts
    where sentence_id is not null and sentence_id not in (select unnest(left_out::varchar[]))
),

-- Each subquery is a join, and the time to order joins multiplies with their number. So these are planned apart.
casing as materialized (
    select is_uncased(corpus_name, run_name) and exists (
        from relation where corpus = corpus_name and lower(concat(head, dependent)) <> concat(head, dependent)
    ) as ignores_case
),

gr_row as (
    select
        corpus,
        run,
        scheme_name as scheme,
        coverage, -- The percentage of gold sentences that the system parsed.
        foreign_words, -- The system's heads and dependents that are no word of their gold sentence.
        malformed, -- The malformed relations and unusable answers of a run that was loaded with --lenient.
        nullif(concat_ws(
            ', ',
            case when is_raw then 'raw output' end,
            case when run.conversion_version is not null then 'converted run' end,
            case when corpus.conversion_version is not null then 'converted corpus' end,
            'earlier conversion (load the ' || case
                when corpus.conversion_version < run.conversion_version then 'corpus'
                when run.conversion_version < (select version from result_version where part = 'conversion') then 'run'
            end || ' again)',
            case when len(ceilings) > 0 then 'under a ceiling' end,
            case when coverage > 0 and ignores_case then 'case ignored' end,
            nullif(misnumbered, 0) || case when misnumbered > 1 then ' sentences' else ' sentence' end
            || ' with wrong positions compared by spelling'
        ), '') as caveat, -- Says what makes the score unlike others: a raw or converted run, or a corpus that is not gold.
        signature -- Names gold's content, the settings, and the versions of the SQL.
    from run
    join corpus using (corpus)
    cross join counts
    cross join casing
    cross join run_signature(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
    where corpus = corpus_name and run = run_name
),

native_row as (
    from native_context(corpus_name, run_name, scheme_name, left_out)
)

from query_table(case
    when not is_native(scheme_name) then 'gr_row'
    when len(ceilings) > 0 then error('A ceiling applies only to GR schemes.')
    else 'native_row'
end)
