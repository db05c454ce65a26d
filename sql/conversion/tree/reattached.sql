-- A tree in which some words have another head or label. One row is one word.
-- `change_table` has a row of `node`, `parent` and `label` for each of them.
create macro reattached(tree_table, change_table) as table
with changes as (
    select node, max({'parent': parent, 'label': label}) as change
    from query_table(change_table)
    where node <> parent
    group by node
)

select words.* replace (coalesce(change['parent'], parent) as parent, coalesce(change['label'], label) as label)
from query_table(tree_table) as words
left join changes using (node)
