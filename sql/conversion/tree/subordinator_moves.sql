-- A subordinator other than "that" heads its clause, as a preposition heads its object.
-- One row is one word that moves; see `promoted`.
create macro subordinator_moves(tree_table) as table
with subordinators as materialized (
    select parent, max(node) as new_head
    from query_table(tree_table)
    where node < parent
        and (
            (label = 'mark' and word <> 'that')
            or (
                label = 'advmod' and word in ('when', 'whenever', 'where', 'once')
                and parent in (select node from query_table(tree_table) where label = 'advcl')
            )
            or (
                label = 'advmod' and word = 'when'
                and parent in (select node from query_table(tree_table) where label = 'rcmod')
            )
        )
    group by parent
),

clauses as (
    select parent, new_head, bool_or(label = 'conj' and node in (select parent from subordinators)) as joins_clauses
    from query_table(tree_table)
    join subordinators using (parent)
    group by all
)

select
    words.* replace (case when node = new_head then 'IN' else tag end as tag),
    new_head,
    'pcomp' as lowered_label
from query_table(tree_table) as words
join clauses using (parent)
where node <= new_head or (label in ('cc', 'conj') and joins_clauses)
