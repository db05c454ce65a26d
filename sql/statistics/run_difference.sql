-- Compares runs two by two: paired bootstrap intervals, two-sided approximate randomisation and Holm's correction.
-- `resampled` names a table of run_resample's rows, made with one seed, with a column `place` that orders them.
-- One row is one pair of runs on one corpus.
-- Public: statistics
create macro run_difference(resampled) as table
with pairs as materialized (
    select
        row_number() over (order by first.corpus, first.place, other.place) as pair,
        first,
        other,
        first.f1 - other.f1 as difference
    from query_table(resampled) as first
    join query_table(resampled) as other on first.corpus = other.corpus and first.place < other.place
),

resamples as (
    select
        pair,
        unnest(first.resample_list).f1 - unnest(other.resample_list).f1 as drawn_difference,
        unnest(other.resample_list).matches - unnest(first.resample_list).matches as matches,
        unnest(other.resample_list).relations - unnest(first.resample_list).relations as relations,
        coalesce(f_score(first.matched + matches, first.gold + first.system + relations), 0)
        - coalesce(f_score(other.matched - matches, other.gold + other.system - relations), 0) as swapped_difference,
        difference
    from pairs
    where difference is not null
),

tests as (
    select
        pair,
        quantile_cont(drawn_difference, [0.025, 0.975]) as bounds,
        -- The observed split counts as one more. The margin keeps rounding from breaking exact ties.
        (1 + count_if(abs(swapped_difference) >= abs(difference) - 1e-9)) / (1 + count(*)) as p_value
    from resamples
    group by pair
),

corrected as (
    select *, least(1, max(scaled) over (order by p_value)) as p_holm
    from (select *, p_value * count(*) over (order by p_value desc) as scaled from tests)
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
    other.f1 as other_f1, -- The other run's F.
    other.f1_low as other_f1_low, -- The lower end of its 95% interval.
    other.f1_high as other_f1_high, -- The upper end.
    difference, -- The run's F minus the other's, in points.
    case when first.f1_low is not null then bounds[1] end as difference_low, -- The lower end of its 95% interval.
    case when first.f1_low is not null then bounds[2] end as difference_high, -- The upper end.
    p_value, -- How often swapping the two outputs at random gives a difference as large, of either sign.
    p_holm, -- The p-value, corrected for the number of rows by Holm's method.
    wins, -- The sentences on which the run has the higher F.
    ties, -- Those on which the two are level.
    losses, -- Those on which it has the lower F.
    first.caveat,
    other.caveat as other_caveat, -- The other run's caveat.
    array_to_string(string_split(first.signature, '|') || list_filter(
        string_split(other.signature, '|'), lambda part: part not in string_split(first.signature, '|')
    ), '|') as signature
from pairs
left join corrected using (pair)
left join tallies using (pair)
order by pair
