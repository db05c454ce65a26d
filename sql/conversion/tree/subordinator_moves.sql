-- A subordinator other than "that" heads its clause, as a preposition heads its object.
-- One row is one word that moves; see `promoted`.
create macro subordinator_moves(tree_table) as table
with subordinators as materialized (
    select own.parent, max(own.node) as new_head
    from query_table(tree_table) as own
    join query_table(tree_table) as clause on own.parent = clause.node
    where own.node < own.parent and own.label in ('mark', 'advmod') and case
        when own.label = 'mark' then own.word <> 'that'
        when own.word = 'when' then clause.label in ('advcl', 'rcmod')
        else own.word in ('whenever', 'where', 'once') and clause.label = 'advcl'
    end
    group by own.parent
),

clauses as (
    select parent, new_head, bool_or(label = 'conj' and node in (select parent from subordinators)) as joins_clauses
    from query_table(tree_table)
    join subordinators using (parent)
    group by all
)

select words.* replace (case when node = new_head then 'IN' else tag end as tag), new_head, 'pcomp' as lowered_label
from query_table(tree_table) as words
join clauses using (parent)
where node <= new_head or (label in ('cc', 'conj') and joins_clauses)
