-- A tree in which all of "A, B and C" hangs from A, where ClearNLP chains each conjunct to the one before.
-- One row is one word.
create macro flat_lists(tree_table) as table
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
),

-- In "buy and sell shares" or "causes and effects of fever", the last conjunct's complement is also the first's.
bare_pairs as (
    select conjuncts.node as last_member, conjuncts.parent as pair_start
    from query_table(tree_table) as conjuncts
    where label = 'conj' and conjuncts.node = conjuncts.parent + 2
)

select
    words.* replace (
        case
            when label in ('cc', 'conj') then coalesce(first_member, parent)
            when node > parent and (label = 'dobj' or word = 'of') then coalesce(pair_start, parent)
            else parent
        end as parent
    )
from query_table(tree_table) as words
left join members on parent = member
left join bare_pairs on parent = last_member
