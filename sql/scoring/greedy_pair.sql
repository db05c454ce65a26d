-- Pairs relations one to one. In each sentence they take turns, and each takes the partner it prefers of those left.
-- `choices` names a table of (ordinal, turn, picking_id, preference, partner_id); the lowest turn and preference
-- come first. One row is one pair. System ids are negative.
create macro greedy_pair(choices) as table
with turns as (
    select ordinal, turn, [picking_id] || list(partner_id order by preference) as ids
    from query_table(choices)
    group by ordinal, turn, picking_id
),

sentences as (
    select list_reduce(
        list(ids order by turn),
        lambda taken, ids: case
            when ids[1] in taken or list_has_all(taken, ids[2:]) then taken
            else taken || list_filter(ids, lambda id: id not in taken)[:2]
        end,
        []::integer[]
    ) as taken
    from turns
    group by ordinal
)

select unnest(list_filter(taken, lambda id: id > 0)) as gold_id, unnest(list_filter(taken, lambda id: id < 0)) as system_id
from sentences
