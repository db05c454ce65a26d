-- The rules' relations with their types, subtypes and words. One row is one relation or marker.
create macro worded_relation(relation_table, word_table) as table
with forms as materialized (
    select node_of(ordinal, position) as node, form, line from query_table(word_table)
),

-- In "Kim will", the auxiliary stands in the tree for the verb that GR writes as ellip.
elided as materialized (
    select head_node from query_table(relation_table) where rule = 'bare-auxiliary'
),

relations as (
    select
        *,
        rule = 'bare-possessor' or head_node in (from elided) as lacks_head,
        (rule <> 'bare-auxiliary' and dependent_node in (from elided)) is true as lacks_dependent
    from query_table(relation_table)
)

select
    ordinal_of(head_node) as ordinal,
    type,
    case
        when subtype is not null then subtype
        when type = 'ta' or (type in ('xcomp', 'xmod') and marker = 'to') then marker
        when type in ('ccomp', 'cmod') and marker = 'that' then marker
    end as subtype,
    case when lacks_head then 'ellip' else heads.form end as head,
    case when lacks_dependent then 'ellip' else dependents.form end as dependent,
    case when type = 'csubj' and marker = 'that' then marker else initial_gr end as initial_gr,
    case when not lacks_head then position_of(head_node) end as head_position,
    case when not lacks_dependent then position_of(dependent_node) end as dependent_position,
    rule,
    coalesce(dependents.line, heads.line) as line,
    ordinal_of(arc) as source_head_position,
    position_of(arc) as source_dependent_position
from relations
join conversion_rule using (rule)
join forms as heads on head_node = heads.node
left join forms as dependents on dependent_node = dependents.node
where dependent_node is null or (dependents.node is not null and (dependent_node <> head_node or lacks_head))
