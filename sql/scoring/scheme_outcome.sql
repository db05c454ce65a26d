-- The rows of `outcome` under a GR scheme, before any ceiling applies.
create macro scheme_outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out) as table
with rules as materialized (
    from scoring_rules(corpus_name, run_name, scheme_name, slot_mode, term_match)
),

sides as materialized (
    from both_sides(corpus_name, run_name) where sentence_id not in (select unnest(left_out::varchar[]))
),

remarkable as materialized (
    from remarkable_relation('sides')
),

sentences as materialized (
    from scored_sentence(corpus_name, run_name, 'remarkable', 'rules')
),

relations as not materialized (
    from scored_relation('sides', 'sentences')
),

pairs as materialized (
    from matched_pair('sides', 'relations', 'rules')
),

weights as (
    select case when sums_levels then (select histogram(type) from gr_ancestor) end as levels from rules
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
    from sides
    left join (select id as paired_id from ids_of('pairs')) on id = paired_id
    left join inner_relation(corpus_name, 'relations', 'remarkable') on id = inner_id
    left join sentences using (sentence_id)
    where paired_id is null and is_scored(type, folds_passives)
)

select
    sentence_id,
    status, -- matched; missing (gold's alone); spurious (the system's alone); or unscored (within a term or token).
    gold_id, -- The relation_id of the gold relation.
    system_id, -- The relation_id of the system's relation.
    gold_type,
    system_type,
    common_type,
    weight_of(gold_type, levels) as gold, -- The count of gold relations.
    case when status = 'unscored' then 0 else weight_of(system_type, levels) end
        as system, -- The count of system relations.
    weight_of(common_type, levels) as matched -- The count of matches.
from outcomes, weights
