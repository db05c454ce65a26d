-- A copula heads its predicate, and takes what belongs to the clause. A number heads its "million".
-- One row is one word that moves; see `promoted`.
create macro predicate_moves(tree_table) as table
with copulas as materialized (
    select parent, max(node) as copula from query_table(tree_table) where label = 'cop' group by parent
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

amounts as (
    select parent, max(node) as amount
    from query_table(tree_table)
    where tag = 'CD' and label in ('number', 'nn', 'num') and node + 1 = parent
        and parent in (select node from query_table(tree_table) where class = 'scale')
        and parent not in (select parent from copulas)
    group by parent
)

select words.*, copula as new_head, 'attr' as lowered_label, false as inherits
from query_table(tree_table) as words
join predicates using (parent)
where case
    when node >= clause_start then false
    when label in ('nsubj', 'nsubjpass', 'csubj', 'expl', 'aux', 'neg', 'advcl', 'parataxis') then true
    when label in ('cc', 'conj') and node > parent then joins_clauses
    -- An adverb after the copula modifies the clause, unless it grades the predicate.
    when label = 'advmod' and node > copula
        then node > parent or node < noun_start or not (class in ('degree', 'quantifier') or ends_with(word, 'ly'))
    else node = copula or node < least(copula, parent) and copula < parent
end
union all
select words.*, amount, 'number', false
from query_table(tree_table) as words
join amounts using (parent)
