-- The words of terms, each with the outermost term that holds it. One row is one word.
-- A term hangs by its highest word in the tree, since by any other it could have two heads or close a cycle.
create macro term_word(term_table, tree_table) as table
with recursive members as materialized (
    select node, unnest(arg_min({'term_id': term_id, 'term_form': form}, (first_position, -last_position, term_id)))
    from (
        select *, node_of(ordinal, unnest(range(first_position, last_position + 1))) as node
        from query_table(term_table)
        where term_id is not null
    )
    group by node
),

depths (member, depth) as (
    select node, 0
    from query_table(tree_table)
    where position_of(parent) = 0 and ordinal_of(node) in (select ordinal from query_table(term_table))
    union all
    select node, depth + 1 from depths join query_table(tree_table) on member = parent where label <> 'punct'
)

select
    members.*,
    coalesce(node = arg_min(member, (depth, -member)) filter (member is not null) over (
        partition by ordinal_of(node), term_id
    ), true) as is_term_head
from members
left join depths on node = member
