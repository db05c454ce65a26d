-- In "far more than 5 days", "more" heads "far" and "than", which heads the amount. So too "as many as" and "up to".
-- In "5 to 9 days" and "5 ± 9", "5" heads the link, which heads "9".
-- One row is one word that changes; see `reattached`.
create macro quantity_changes(tree_table) as table
select
    unnest([
        change(more.node, amount.parent, amount.label),
        change(amount.node, than.node, 'pobj')
    ], recursive := true)
from query_table(tree_table) as than
join query_table(tree_table) as more on than.parent = more.node
join query_table(tree_table) as number on more.parent = number.node
join query_table(tree_table) as amount
    on amount.node = case when number.label = 'num' then number.parent else number.node end
where than.word in ('than', 'as', 'to') and than.label in ('mwe', 'pcomp') and than.node = more.node + 1
    and more.label in ('quantmod', 'advmod', 'amod', 'prep') and than.node < number.node and number.tag in ('CD', '$')
union all
select
    unnest([
        change(max(low.node), high.parent, high.label),
        change(link.node, max(low.node), 'mwe'),
        change(high.node, link.node, 'pobj')
    ], recursive := true)
from query_table(tree_table) as link
join query_table(tree_table) as high on link.parent = high.node
join query_table(tree_table) as low on link.parent = low.parent and low.node < link.node
where link.word in ('to', '±') and link.label in ('quantmod', 'dep', 'punct') and link.node < high.node
    and (low.tag in ('CD', '$') or '<unit>' in low.classes)
group by link.node, high.node, high.parent, high.label
