-- Sums of counts under the bootstrap, and under random swaps. One row is one resample of one series.
-- `counts` names a table with the columns series, unit (numbered from 0), matches and relations.
-- What is drawn depends only on the seed and the number of units, so series of one size are paired.
--
-- Drawing every unit for every resample would cost units times resamples. So a resample is the sum of 32 parts, each
-- taken from a pool of random partial sums that is made once. With 32 units or fewer, a part is one unit.
create macro resampled_sum(counts, seed, resamples) as table
with sizes as (
    select
        series,
        count(*) as units,
        least(count(*), 32) as parts,
        2 * parts * ceil(resamples / (2 * parts * parts))::bigint as pool
    from query_table(counts)
    group by series
),

-- One round of hashing mixes neighbouring numbers too poorly.
copies as (
    select units, parts, pool, copy, hash(seed::bigint, copy) as stream, hash(seed::bigint, -1 - copy // 2) as signs
    from (select *, unnest(range(pool)) as copy from (select distinct units, parts, pool from sizes))
),

copied as not materialized (
    from query_table(counts) join (select series, units from sizes) using (series) join copies using (units)
),

-- Every unit is dealt into the pool equally often, so the resamples centre on the real totals.
dealt as (
    select
        series,
        case
            when units = parts then copy % parts * pool + copy // parts * parts + unit
            else (hash(hash(stream, unit)) % (parts * pool)::ubigint)::bigint
        end as slot,
        sum(matches)::bigint as matches,
        sum(relations)::bigint as relations
    from copied
    group by all
),

-- Each pattern of swaps is followed by its opposite, for the same reason.
swapped as (
    select series, slot, sum(is_swapped * matches)::bigint as matches, sum(is_swapped * relations)::bigint as relations
    from (
        select
            *,
            unit % parts * pool + copy as slot,
            xor((hash(hash(signs, unit)) >> 63)::bigint, copy & 1) as is_swapped
        from copied
    )
    group by all
),

draws as (
    select units, resample, part * pool + (hash(hash(seed::bigint, resample, part)) % pool::ubigint)::bigint as slot
    from (select *, unnest(range(parts)) as part from (select distinct units, parts, pool from sizes)),
        range(resamples) as numbers (resample)
),

pools as (
    select
        units, series, slot, dealt.matches, dealt.relations,
        swapped.matches as swapped_matches, swapped.relations as swapped_relations
    from swapped
    left join dealt using (series, slot)
    join sizes using (series)
)

select
    series,
    resample,
    sum(matches)::bigint as matches,
    sum(relations)::bigint as relations,
    sum(swapped_matches)::bigint as swapped_matches,
    sum(swapped_relations)::bigint as swapped_relations
from draws
join pools using (units, slot)
group by series, resample
