-- How certain each parser's change in F is, from the corpus `baseline` to each other one.
-- `resampled` names a table of run_resample's rows, made with one seed. One row is one run on one other corpus.
-- Public: statistics
create macro domain_interval(resampled, baseline) as table
with changes as (
    select
        later.corpus,
        run,
        later.f1 - earlier.f1 as change,
        unnest(later.resample_list).f1 - unnest(earlier.resample_list).f1 as drawn
    from query_table(resampled) as earlier
    join query_table(resampled) as later using (run)
    where earlier.corpus = baseline and later.corpus <> baseline and earlier.f1_low + later.f1_low is not null
)

select
    corpus,
    run,
    quantile_cont(drawn, 0.025) as change_low, -- The lower end of the 95% interval for the change.
    quantile_cont(drawn, 0.975) as change_high, -- Its upper end.
    two_sided_p(drawn - change, change) as p_value -- How often a resample strays from the change by as much as its size.
from changes
group by corpus, run
