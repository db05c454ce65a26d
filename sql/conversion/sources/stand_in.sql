-- The word that stands for each function word which a formalism makes a head, and Stanford dependencies do not.
-- One row is one such word. `link_table` gives each its ordinal, its position and that of the word `below` it.
create macro stand_in(link_table) as table
-- Plain `union` ends a cycle.
with recursive descent (ordinal, position, below) as (
    select ordinal, position, below from query_table(link_table)
    union
    select descent.ordinal, descent.position, link.below
    from descent
    inner join query_table(link_table) as link on descent.ordinal = link.ordinal and descent.below = link.position
)

from descent
anti join query_table(link_table) as link on descent.ordinal = link.ordinal and descent.below = link.position
