-- A copula heads its predicate, and takes what belongs to the clause. A participle heads its "be", as in any passive.
-- A number heads its "million". One row is one word that moves; see `promoted`.
create macro predicate_moves(tree_table) as table
with copulas as materialized (
    select parent, max(node) as copula
    from query_table(tree_table)
    where label = 'cop'
        and not ('<be>' in classes and parent in (select node from query_table(tree_table) where tag = 'VBN'))
    group by parent
),

predicates as (
    select
        parent,
        copula,
        min(node) filter (label in ('det', 'amod', 'nn', 'poss', 'num')) as noun_start,
        -- In "the aim is to grow" or "the point is that they grow", the predicate is a clause with its own words.
        min(node) filter (node > copula and (label = 'mark' or (label = 'aux' and word = 'to'))) as clause_start,
        bool_or(label = 'conj' and (tag ^@ 'VB' or node in (select parent from copulas))) as joins_clauses
    from query_table(tree_table)
    join copulas using (parent)
    group by all
),

risers as (
    select own.parent, max(own.node) as new_head, case when '<be>' in above.classes then 'auxpass' else 'number' end
    from query_table(tree_table) as own
    join query_table(tree_table) as above on own.parent = above.node
    where own.parent not in (select parent from copulas) and (
        own.tag = 'CD' and own.label in ('number', 'nn', 'num') and own.node + 1 = own.parent
        and '<scale>' in above.classes
        or own.tag = 'VBN' and own.label = 'acomp' and '<be>' in above.classes
    )
    group by all
)

select words.*, copula as new_head, 'attr' as lowered_label
from query_table(tree_table) as words
join predicates using (parent)
where case
    when node >= clause_start then false
    when label in ('nsubj', 'nsubjpass', 'expl', 'aux', 'neg', 'advcl', 'parataxis') then true
    when label in ('cc', 'conj') and node > parent then joins_clauses
    -- An adverb after the copula modifies the clause, unless it grades the predicate.
    when label = 'advmod' and node > copula
        then node > parent or node < noun_start or not ('<degree>' in classes or ends_with(word, 'ly'))
    -- So does a phrase that a comma parts from the predicate.
    when label in ('prep', 'vmod') and node > parent
        then noun_start is null and node - 1 in (select node from query_table(tree_table) where word = ',')
    else node = copula or node < least(copula, parent) and copula < parent
end
union all
from query_table(tree_table) join risers using (parent)
