-- The rows of `type_count` under a native scheme. One row is one label, tag or category, or `all` of them.
create macro native_type_count(corpus_name, run_name, scheme_name, left_out) as table
with tallies as (
    select gold_type, system_type, sum(gold) as gold, sum(system) as system, sum(matched) as matched
    from native_outcome(corpus_name, run_name, scheme_name, left_out)
    group by all
),

sides as (
    select
        unnest([gold_type, system_type]) as type,
        unnest([gold, 0]) as gold,
        unnest([0, system]) as system,
        unnest([matched, 0]) as matched_gold,
        unnest([0, matched]) as matched_system,
        unnest([case when gold_type is not distinct from system_type then matched else 0 end, 0]) as matched
    from tallies
)

select
    case when grouping(type) = 1 then 'all' else coalesce(type, '_') end as relation,
    coalesce(sum(gold), 0)::bigint as gold,
    coalesce(sum(system), 0)::bigint as system,
    coalesce(case when grouping(type) = 1 then sum(matched_gold) else sum(matched) end, 0)::bigint as matched,
    coalesce(sum(matched_gold), 0)::bigint as matched_gold,
    coalesce(sum(matched_system), 0)::bigint as matched_system,
    0::bigint as unscored,
    false as sums_levels,
    grouping(type) = 1 as is_top,
    grouping(type) = 0 as is_leaf,
    row_number() over (order by grouping(type) desc, sum(gold) desc, type) as sort_key
from sides
where gold + system > 0
group by rollup (type)
