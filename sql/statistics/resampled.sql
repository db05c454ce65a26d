-- Each run's or group's F with its 95% interval, and the resamples that comparisons need. One row is one of them.
-- `counted` names a table of counted_run's rows, with two more columns: `place`, which a group's runs share, and `name`.
create macro resampled(counted, seed, resamples) as table
with members as materialized (
    select row_number() over (order by place, run) as series, * from query_table(counted)
),

sentences as materialized (
    select series, place, unnest(sentences, recursive := true) from members
),

unit_counts as materialized (
    select
        series,
        row_number() over (partition by series order by unit) - 1 as unit,
        sum(matched)::integer as matches,
        sum(gold + system)::integer as relations
    from sentences
    group by series, sentences.unit
),

scores as (
    select
        series,
        sum(gold) as gold,
        sum(system) as system,
        sum(matched) as matched,
        f_score(sum(matched), sum(gold + system)) as f1,
        count(distinct unit) as units
    from sentences
    group by series
),

-- Summing in a fixed order keeps the last digit the same from run to run.
entries as materialized (
    select
        place,
        corpus,
        name as run,
        scheme,
        count(*) as runs,
        sum(gold)::bigint as gold,
        sum(system)::bigint as system,
        sum(matched)::bigint as matched,
        avg(percentage(matched, system) order by series) as precision,
        avg(percentage(matched, gold) order by series) as recall,
        avg(f1 order by series) as f1,
        stddev_samp(f1 order by series) as f1_sd,
        avg(coverage order by series) as coverage,
        string_agg(distinct caveat, '; ' order by caveat) as caveat,
        joined_signature(list(signature order by series)) as signature,
        max(units) as units
    from members
    join scores using (series)
    group by place, corpus, name, scheme
),

-- Fixed-point sums do not depend on the order in which threads add.
means as (
    select
        place,
        resample,
        avg(round(f_score(matches, relations) * 1e9)::bigint) / 1e9 as f1,
        max(swapped_matches) as matches,
        max(swapped_relations) as relations
    from resampled_sum(unit_counts, seed, resamples)
    join (select series, place from members) using (series)
    group by place, resample
),

-- A group's mean is uncertain through its seeds too. Resampling a handful of them would understate that.
draws as (
    select place, resample, means.matches, relations, means.f1 + case
        when runs = 1 then 0
        else f1_sd / sqrt(runs) * student_draw(hash(seed::bigint, corpus, run, resample), runs - 1)
    end as f1
    from means
    join entries using (place)
),

intervals as (
    select
        place,
        quantile_cont(f1, [0.025, 0.975]) as bounds,
        list({'f1': f1, 'matches': matches, 'relations': relations} order by resample) as resample_list
    from draws
    group by place
),

-- A sentence with no relations on either side is wholly right.
sentence_scores as (
    select place, list(f1 order by ordinal) as sentence_f1
    from (select place, ordinal, coalesce(f_score(sum(matched), sum(gold + system)), 100) as f1 from sentences group by all)
    group by place
)

select
    place,
    entries.* exclude (place, runs, f1_sd, coverage, caveat, signature, units),
    -- One unit shows nothing of how units vary.
    case when units > 1 then greatest(bounds[1], 0 * f1) end as f1_low, -- The lower end of the 95% interval for F.
    case when units > 1 then least(bounds[2], 100 + 0 * f1) end as f1_high, -- Its upper end.
    runs, -- The number of runs. For a group, the counts are their sums and the percentages their means.
    f1_sd, -- The sample standard deviation of F over a group's runs.
    coverage,
    caveat,
    concat(
        signature, '|resamples:', resamples, '|seed:', seed,
        '|statistics:v', (select version from result_version where part = 'statistics')
    ) as signature,
    sentence_f1, -- The F of each sentence, in the corpus's order.
    resample_list -- For each resample: the F of the units drawn, and the counts of the units swapped.
from entries
left join intervals using (place)
left join sentence_scores using (place)
