-- "A and B or C" has one coordination inside the other, and in "A but not B", "not" modifies B.
-- One row is one word that changes; see `reattached`. Coordinators already head their conjuncts.
create macro conjunct_changes(tree_table) as table
with members as materialized (
    select
        node,
        parent,
        label,
        min(node) filter (label = 'conj') over siblings as first_conjunct,
        min(node) filter (label = 'conj' and node > parent) over siblings as last_conjunct,
        max(node) filter (label = 'cc' and node < parent) over siblings as inner_coordinator
    from query_table(tree_table)
    where label in ('cc', 'conj') or word in ('not', 'also') and node = parent + 1
    window siblings as (partition by parent)
)

select node, case when node = inner_coordinator then parent else inner_coordinator end as parent, 'conj' as label
from members
where first_conjunct < inner_coordinator and node between first_conjunct and parent
union all
select node, last_conjunct, 'advmod'
from members
where label <> 'conj' and node = parent + 1 and first_conjunct < parent
