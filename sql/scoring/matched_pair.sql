-- Matches relations one to one: candidates are taken best first, skipping any whose relations are taken.
-- One row is one match. The arguments name tables of both_sides, scored_relation and scoring_rules.
create macro matched_pair(sides, relations, rules) as table
with candidates as materialized (
    from candidate(sides, relations, rules)
),

rivalled as materialized (
    select id from (select unnest([gold_id, system_id]) as id from candidates) group by id having count(*) > 1
),

-- Nearly all candidates have no rival, and need no ranking.
marked as not materialized (
    select candidates.*, coalesce(golds.id, systems.id) is not null as is_contested
    from candidates
    left join rivalled as golds on gold_id = golds.id
    left join rivalled as systems on system_id = systems.id
),

contested as materialized (
    from marked where is_contested
),

-- The order in which relations are taken, other things being equal: by line, or else by their text.
places as materialized (
    select id, row_number() over (order by turn_of(id, gold_order, system_order), slot_text(words), abs(id)) as place
    from query_table(sides) as words
    join (select distinct id from ids_of('contested')) using (id)
    cross join query_table(rules)
),

choices as (
    select
        ordinal,
        case when picker = 'gold' then gold_id else system_id end as picking_id,
        gold_id + system_id - picking_id as partner_id,
        (
            case when gold_order = 0 then (has_other_words, gold_type <> system_type, -common_depth, has_other_slots) end,
            case when picker = 'gold' then golds.place else systems.place end
        ) as turn,
        (-common_depth * prefers_deep::integer, case when picker = 'gold' then systems.place else golds.place end)
            as preference
    from query_table(rules), contested
    join places as golds on gold_id = golds.id
    join places as systems on system_id = systems.id
)

select sentence_id, gold_id, system_id, gold_type, system_type, common_type
from marked
where not is_contested
union all
select sentence_id, gold_id, system_id, gold_type, system_type, common_type
from contested
join greedy_pair('choices') using (gold_id, system_id)
