-- The rows of `outcome` under a GR scheme. The last arguments name tables of scored_relation and scoring_rules.
create macro gr_outcome(corpus_name, relations, rules) as table
with pairs as materialized (
    from matched_pair(relations, rules)
),

-- Under `greval`, a relation counts once for each type at or above its own.
weights as materialized (
    select type, (case when sums_levels then count(*) else 1 end)::integer as weight
    from gr_ancestor, query_table(rules)
    group by type, sums_levels
),

outcomes as (
    select sentence_id, 'matched' as status, gold_id, -system_id as system_id, gold_type, system_type, common_type
    from pairs
    union all
    select
        sentence_id,
        case when id > 0 then 'missing' when inner_id is null then 'spurious' else 'unscored' end,
        case when id > 0 then id end,
        case when id < 0 then -id end,
        case when id > 0 then type end,
        case when id < 0 then type end,
        null
    from query_table(relations)
    left join (select unnest([gold_id, system_id]) as paired_id from pairs) on id = paired_id
    left join inner_relation(corpus_name, relations) on id = inner_id
    where paired_id is null
)

select
    sentence_id,
    status, -- matched; missing (gold's alone); spurious (the system's alone); or unscored (within a term or token).
    gold_id, -- The relation_id of the gold relation.
    system_id, -- The relation_id of the system's relation.
    gold_type,
    system_type,
    common_type,
    coalesce(golds.weight, 0) as gold, -- The count of gold relations.
    case when status = 'unscored' then 0 else coalesce(systems.weight, 0) end
        as system, -- The count of system relations.
    coalesce(commons.weight, 0) as matched -- The count of matches.
from outcomes
left join weights as golds on gold_type = golds.type
left join weights as systems on system_type = systems.type
left join weights as commons on common_type = commons.type
