-- The hierarchy of GR types, closed upwards. One row is a type and one type at or above it.
-- Public: scheme
with recursive paths (type, ancestor, steps) as (
    select type, type, 0 from gr_type
    union all
    select paths.type, unnest(gr_type.parents), paths.steps + 1
    from paths
    join gr_type on paths.ancestor = gr_type.type
)

select
    type,
    ancestor, -- The type itself, or one above it.
    max(steps) as steps -- The longest path between them. To `dependent`, this is the type's depth.
from paths
group by type, ancestor
