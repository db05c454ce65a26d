-- What became of every relation of a corpus and a run. Every score is a sum over these rows.
-- One row is a matched pair, or a relation without a partner.
create macro outcome(corpus_name, run_name, scheme_name, slot_mode, term_match) as table
with pairs as materialized (
    from matched_pair(corpus_name, run_name, scheme_name, slot_mode, term_match)
),

weights as (
    from counted_type(scheme_name)
),

outcomes as (
    select *, 'matched' as status from pairs
    union all by name
    select sentence_id, relation_id as gold_id, type as gold_type, 'missing' as status
    from relation
    anti join pairs on relation_id = gold_id
    where corpus = corpus_name and type in (select type from weights)
    union all by name
    select
        sentence_id,
        relation_id as system_id,
        type as system_type,
        case
            when relation_id in (from inner_relation(corpus_name, run_name)) then 'unscored' else 'spurious'
        end as status
    from system_output
    anti join pairs on relation_id = system_id
    where corpus = corpus_name and run = run_name and sentence_id is not null and type in (select type from weights)
)

select
    outcomes.sentence_id,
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
