-- What two GR types have in common. One row is one pair of types with a type at or above both.
-- Public: scheme
with ancestors as (
    select type, ancestor, steps from gr_ancestor
),

depths as (
    select type as ancestor, max(steps) as depth from ancestors group by type
)

select
    (row_number() over (order by gold.type, system.type))::smallint as pair_id, -- A number for the pair.
    gold.type as gold_type, -- The type of the gold relation.
    system.type as system_type, -- The type of the system's relation.
    arg_max(ancestor, depth) as common_type, -- The lowest type at or above both.
    max(depth) as common_depth -- Its longest path from `dependent`.
from ancestors as gold
join ancestors as system using (ancestor)
join depths using (ancestor)
group by gold.type, system.type
