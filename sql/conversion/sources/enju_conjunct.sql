-- Enju chains each conjunct to the one before, while Stanford dependencies hang them all from the first.
-- One row is one conjunction, or one comma that stands for a conjunction.
create macro enju_conjunct(argument_table) as table
with recursive link as materialized (
    select
        ordinal,
        predicate_position as position,
        min(argument_position) filter (argument_role = 'ARG1') as left_position,
        min(argument_position) filter (argument_role = 'ARG2') as right_position
    from query_table(argument_table)
    where predicate_kind = 'coord'
    group by all
),

chain (ordinal, position, right_position, first_position) as (
    select ordinal, position, right_position, left_position
    from link
    anti join link as earlier on link.ordinal = earlier.ordinal and link.left_position = earlier.right_position
    union
    select link.ordinal, link.position, link.right_position, chain.first_position
    from chain
    inner join link on chain.ordinal = link.ordinal and chain.right_position = link.left_position
)

select
    ordinal,
    position,
    min(first_position) as first_conjunct_position -- The position of the coordination's first conjunct.
from chain
group by all
