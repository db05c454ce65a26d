-- The conjuncts of each coordinator, with coordinations nested up to four deep opened. One row is one conjunct.
-- Two joins take the place of recursion, which a filter cannot enter and a cycle would not end.
-- Public: patterns
with one_deep as (
    select * from direct_conjunct
),

two_deep as (
    select distinct
        outside.corpus,
        outside.sentence_id,
        outside.coordinator_node,
        coalesce(inside.conjunct, outside.conjunct) as conjunct,
        coalesce(inside.conjunct_node, outside.conjunct_node) as conjunct_node,
        coalesce(inside.conjunct_is_placed, outside.conjunct_is_placed) as conjunct_is_placed
    from one_deep as outside
    left join one_deep as inside
        on outside.corpus = inside.corpus and outside.sentence_id = inside.sentence_id
        and outside.conjunct_node = inside.coordinator_node
)

select distinct
    outside.corpus,
    outside.sentence_id,
    outside.coordinator_node,
    coalesce(inside.conjunct, outside.conjunct) as conjunct,
    coalesce(inside.conjunct_node, outside.conjunct_node) as conjunct_node,
    coalesce(inside.conjunct_is_placed, outside.conjunct_is_placed) as conjunct_is_placed
from two_deep as outside
left join two_deep as inside
    on outside.corpus = inside.corpus and outside.sentence_id = inside.sentence_id
    and outside.conjunct_node = inside.coordinator_node
