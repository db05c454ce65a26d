-- Relations between nodes as relations between words, terms and ellipses. One row is one relation.
-- A word of a term stands for the term, and what lies within one term is dropped.
-- The tables hold the rows of typed_relation, first_step, classed_word and term_word.
create macro worded_relation(relation_table, arc_table, word_table, term_table) as table
with units as materialized (
    select node, coalesce(term_form, form) as form, line, term_id, is_term_head
    from query_table(word_table)
    left join query_table(term_table) using (node)
),

-- These words stand in the tree for one that GR writes as ellip: "will" in "Kim will", "B" in "B and T cells".
remnants as materialized (
    select head_node as remnant, null as antecedent
    from query_table(relation_table)
    where rule in ('bare-auxiliary', 'bare-possessor')
    union
    select node_of(ordinal, dependent_position), min(head_position)
    from query_table(arc_table)
    where label = 'ellipsis'
    group by all
),

relations as (
    from query_table(relation_table)
    union all by name
    select 'elided-head' as rule, 'ncmod' as type, remnant as head_node, remnant as dependent_node
    from remnants
    where antecedent is not null
),

worded as materialized (
    select
        ordinal_of(head_node) as ordinal,
        relations.*,
        position_of(head_node) = 0 or head_gap.remnant is not null
            and (head_gap.antecedent is null or rule = 'elided-head' or type = 'det') as lacks_head,
        position_of(dependent_node) = 0 or dependent_gap.remnant is not null and dependent_node <> head_node
            and (dependent_gap.antecedent is null or type <> 'ncsubj') as lacks_dependent,
        case when lacks_head then 'ellip' else heads.form end as head,
        case when lacks_dependent then 'ellip' else dependents.form end as dependent,
        case when lacks_head then head_gap.antecedent when heads.term_id is null then position_of(head_node) end
            as head_position,
        case
            when lacks_dependent then dependent_gap.antecedent
            when dependents.term_id is null then position_of(dependent_node)
        end as dependent_position,
        case when not lacks_head then heads.term_id end as head_term,
        case when lacks_dependent is not true then dependents.term_id end as dependent_term,
        coalesce(dependents.line, heads.line) as line
    from relations
    left join units as heads on head_node = heads.node
    left join units as dependents on dependent_node = dependents.node
    left join remnants as head_gap on head_node = head_gap.remnant
    left join remnants as dependent_gap on dependent_node = dependent_gap.remnant
    where head is not null and (dependent is not null or type = 'passive')
        and (head_node is distinct from dependent_node or lacks_head)
        and dependents.is_term_head is not false and (heads.is_term_head is not false or type <> 'ncsubj')
        and (heads.term_id is null or heads.term_id is distinct from dependents.term_id
            or lacks_head and heads.is_term_head)
)

select
    ordinal, type, subtype, head, dependent, initial_gr, head_position, dependent_position, head_term, dependent_term,
    rule, line,
    position_of(coalesce(dependent_node, head_node)) as place -- The position by which the relations are put in order.
from worded
where type <> 'passive' or head_term is null or head_node in (select head_node from worded where initial_gr = 'obj')
