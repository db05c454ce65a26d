-- The rules' relations with their types and subtypes. A name that is no rule's is an error. One row is one relation.
create macro typed_relation(relation_table) as table
select
    rule,
    case when example is null then error(format('There is no conversion rule called {}.', rule)) else type end as type,
    case
        when subtype is not null then subtype
        when type = 'ta' then punctuation
        when type in ('xcomp', 'xmod') and marker = 'to' or type in ('ccomp', 'cmod') and marker = 'that' then marker
    end as subtype,
    head_node,
    dependent_node,
    case when type = 'csubj' and marker = 'that' then marker else initial_gr end as initial_gr
from query_table(relation_table)
left join conversion_rule using (rule)
where type is not null or example is null
