-- A tree in which some words have taken the place of their heads, which become their dependents. One row is one word.
-- `move_table` has the tree's rows for each such word and for the siblings that go with it, and adds `new_head`
-- (that word) and `lowered_label` (the old head's new label). A coordinator also takes its old head's word and classes.
create macro promoted(tree_table, move_table) as table
with placed as materialized (
    select
        words.* replace (coalesce(moves.new_head, words.parent) as parent),
        coalesce(moves.new_head = words.node, false) as has_risen,
        risers.node as riser,
        risers.lowered_label,
        case when risers.label = 'cc' then words.word else risers.word end as riser_word,
        risers.tag as riser_tag,
        case when risers.label = 'cc' then words.classes else risers.classes end as riser_classes
    from query_table(tree_table) as words
    left join query_table(move_table) as moves on words.node = moves.node
    left join (from query_table(move_table) where node = new_head) as risers on words.node = risers.parent
)

select node, coalesce(riser, parent) as parent, coalesce(lowered_label, label) as label, hint, word, tag, classes
from placed
where not has_risen
union all
-- A word whose head has itself risen stays below that head.
select riser, parent, case when has_risen then 'dep' else label end, hint, riser_word, riser_tag, riser_classes
from placed
where riser is not null
