-- A run's F with its 95% bootstrap interval, and the resamples that comparisons need. There is one row.
-- What a resample draws depends only on the seed and the number of units, so runs on one corpus are paired.
-- Public: statistics
create macro run_resample(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[], unit_name := 'sentence', seed := 0, resamples := 10000, ceilings := []::varchar[]
) as table
with one_run as materialized (
    select 0 as place, run as name, *
    from counted_run(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings, unit_name)
)

select * exclude (place) from resampled(one_run, seed, resamples)
union all by name
select null as run where not is_loaded(corpus_name, run_name)
