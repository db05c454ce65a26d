-- Compares runs two by two: paired bootstrap intervals, two-sided approximate randomisation and Holm's correction.
-- `resampled` names a table of run_resample's rows, made with one seed, with a column `place` that orders them.
-- A pair with a group in it is tested by the bootstrap instead, since swapping sentences says nothing of seeds.
-- One row is one pair of runs on one corpus. With `best_only`, it is the best run and one other.
-- Public: statistics
create macro run_difference(resampled, best_only := false) as table
with entries as materialized (
    select *, row_number() over (partition by corpus order by f1 desc, run) = 1 as is_best from query_table(resampled)
),

pairs as materialized (
    select
        row_number() over (order by first.corpus, first.place, other.place) as pair,
        first,
        other,
        first.f1 - other.f1 as difference
    from entries as first
    join entries as other on first.corpus = other.corpus
    where case when best_only then first.is_best and not other.is_best else first.place < other.place end
),

-- The best run is picked after seeing the scores, so its pairs are corrected for all that there could have been.
unlisted as (
    select sum((size - 1) * (size - 2) // 2 * best_only::integer) as untested
    from (select count(*) as size from entries group by corpus)
),

resamples as (
    select
        pair,
        unnest(first.resample_list).f1 - unnest(other.resample_list).f1 as drawn_difference,
        unnest(other.resample_list).matches - unnest(first.resample_list).matches as matches,
        unnest(other.resample_list).relations - unnest(first.resample_list).relations as relations,
        case
            when first.runs + other.runs > 2 then drawn_difference - difference
            else coalesce(f_score(first.matched + matches, first.gold + first.system + relations), 0)
                - coalesce(f_score(other.matched - matches, other.gold + other.system - relations), 0)
        end as chance_difference,
        difference
    from pairs
    where difference is not null
),

tests as (
    select
        pair,
        quantile_cont(drawn_difference, [0.025, 0.975]) as bounds,
        two_sided_p(chance_difference, difference) as p_value
    from resamples
    group by pair
),

corrected as (
    select *, least(1, max(scaled) over (order by p_value)) as p_holm
    from (select *, p_value * (count(*) over (order by p_value desc) + untested) as scaled from tests, unlisted)
),

tallies as (
    select
        pair,
        count_if(margin > 0)::bigint as wins,
        count_if(margin = 0)::bigint as ties,
        count_if(margin < 0)::bigint as losses
    from (select pair, unnest(first.sentence_f1) - unnest(other.sentence_f1) as margin from pairs)
    group by pair
)

select
    first.corpus,
    first.run,
    other.run as other_run, -- The run that it is compared with.
    first.scheme,
    first.f1,
    first.f1_low,
    first.f1_high,
    first.runs,
    first.f1_sd,
    other.f1 as other_f1, -- The other run's F.
    other.f1_low as other_f1_low, -- The lower end of its 95% interval.
    other.f1_high as other_f1_high, -- The upper end.
    other.runs as other_runs, -- The number of its runs, if it is a group.
    other.f1_sd as other_f1_sd, -- Their standard deviation.
    difference, -- The run's F minus the other's, in points.
    case when first.f1_low is not null then bounds[1] end as difference_low, -- The lower end of its 95% interval.
    case when first.f1_low is not null then bounds[2] end as difference_high, -- The upper end.
    p_value, -- How often chance gives a difference as large, of either sign.
    p_holm, -- The p-value, corrected for the number of rows by Holm's method.
    wins, -- The sentences on which the run has the higher F.
    ties, -- Those on which the two are level.
    losses, -- Those on which it has the lower F.
    first.caveat,
    other.caveat as other_caveat, -- The other run's caveat.
    joined_signature([first.signature, other.signature]) as signature
from pairs
left join corrected using (pair)
left join tallies using (pair)
order by pair
