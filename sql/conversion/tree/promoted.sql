-- A tree in which some words have taken the place of their heads, which become their dependents. One row is one word.
-- `move_table` has the tree's rows for each such word and for the siblings that go with it, and adds `new_head`
-- (that word), `lowered_label` (the old head's new label) and `inherits` (whether it takes the old head's word class).
create macro promoted(tree_table, move_table) as table
with placed as materialized (
    select
        words.node,
        coalesce(moves.new_head, words.parent) as parent,
        words.label,
        words.arc,
        words.word,
        words.tag,
        words.class,
        coalesce(moves.new_head = words.node, false) as has_risen,
        risers.node as riser,
        risers.lowered_label,
        risers.arc as riser_arc,
        case when risers.inherits then words.word else risers.word end as riser_word,
        risers.tag as riser_tag,
        case when risers.inherits then words.class else risers.class end as riser_class
    from query_table(tree_table) as words
    left join query_table(move_table) as moves on words.node = moves.node
    left join (from query_table(move_table) where node = new_head) as risers on words.node = risers.parent
)

select
    node,
    coalesce(riser, parent) as parent,
    coalesce(lowered_label, label) as label,
    coalesce(riser_arc, arc) as arc,
    word,
    tag,
    class
from placed
where not has_risen
union all
-- A word whose head has itself risen stays below that head.
select
    riser,
    parent,
    case when has_risen then 'dep' else label end,
    case when has_risen then riser_arc else arc end,
    riser_word,
    riser_tag,
    riser_class
from placed
where riser is not null
