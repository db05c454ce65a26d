-- Hangs all of "A, B and C" from A, where ClearNLP chains each conjunct to the one before.
-- One row is one word that changes; see `reattached`.
create macro list_changes(tree_table) as table
with recursive links as materialized (
    select node, parent
    from query_table(tree_table)
    where label = 'conj'
        and parent not in (select parent from query_table(tree_table) where label = 'cc' and node > parent)
),

members (member, first_member) as (
    select node, parent from links where parent not in (select node from links)
    union all
    select node, first_member from members join links on member = parent
)

select node, first_member as parent, label
from query_table(tree_table)
join members on parent = member
where label in ('cc', 'conj')
union all
-- In "buy and sell shares" or "causes and effects of fever", the last conjunct's complement is also the first's.
-- So is a citation such as "[12]".
select words.node, conjuncts.parent, words.label
from query_table(tree_table) as words
join query_table(tree_table) as conjuncts on words.parent = conjuncts.node
where conjuncts.label = 'conj' and words.node > words.parent and (
    conjuncts.node = conjuncts.parent + 2 and (words.label = 'dobj' or words.word = 'of')
    or words.label = 'parataxis' and words.tag = 'CD'
)
