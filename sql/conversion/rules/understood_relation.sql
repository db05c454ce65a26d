-- The relations that no arc states: passives, the subjects of participles and infinitives, raised objects,
-- auxiliaries of elided verbs, and the objects of relative clauses that have no pronoun. One row is one relation.
create macro understood_relation(context_table) as table
with recursive predicates as materialized (
    select
        *,
        case
            when label = 'rcmod' and subject = that then parent
            when subject is not null then subject
            -- A compound such as "cell-derived" holds its own argument, and acts as an adjective.
            when label in ('vmod', 'amod') and is_head_noun and tag in ('VBN', 'VBG') and not has_to
                and not contains(word, '-') then parent
            when label = 'xcomp' and head_class <> 'promise' then head_object
            when label = 'prep' and word in ('from', 'into') then head_object -- It stops them from growing.
        end as local_subject
    from query_table(context_table)
    where label <> 'unknown'
        and (tag ^@ 'V' or is_clause or has_to or is_passive or introduces_clause is not null or predicate is not null)
),

-- A subject is handed down to each complement, adjunct or conjunct that lacks one.
heirs as materialized (
    select node, parent
    from predicates
    where local_subject is null and not is_clause
        and label in ('xcomp', 'advcl', 'vmod', 'prep', 'pcomp', 'conj', 'acomp', 'attr', 'oprd', 'ccomp')
        and not (head_class = 'be' and label in ('xcomp', 'ccomp', 'attr') and tag ^@ 'V') -- The aim is to grow.
),

subjects (bearer, understood) as (
    select node, local_subject from predicates where local_subject is not null
    union all
    select node, understood from subjects join heirs on bearer = parent
)

select
    case when understood = parent then 'participle-subject' else 'controlled-subject' end as rule,
    node as head_node,
    understood as dependent_node,
    case when is_passive then 'obj' end as initial_gr,
    arc
from predicates
join subjects on node = bearer
where not is_clause and label not in ('conj', 'prep') and (tag ^@ 'V' or has_to) and not has_noun_object
union all
select 'passive', node, null, null, arc
from predicates
where (is_passive and not is_coordinator and not (label = 'amod' and contains(word, '-')))
    or (label = 'conj' and is_head_coordinator and is_head_passive and tag = 'VBN' and not has_auxiliary)
union all
select 'bare-auxiliary', node, node, null, arc
from query_table(context_table)
where (tag = 'MD' or word in ('do', 'does', 'did') and is_negated) and subject is not null
    and label not in ('aux', 'unknown') and not (has_auxiliary or is_coordinator or has_wh_word)
    and coalesce(object, predicate, that) is null
union all
select 'raised-object', parent, subject, null, arc
from predicates
where is_small_clause
union all
select 'relative-object', node, parent, null, arc
from predicates
-- The pronoun may lie deeper, as in "in which" or "whose eyes".
anti join (select node as pronoun from query_table(context_table) where class = 'relative' or word = 'whose') as wh
    on ordinal_of(node) = ordinal_of(pronoun) and pronoun between parent and node
where label = 'rcmod' and subject is not null and subject is distinct from that and object is null and predicate is null
    and not (is_passive or has_wh_word or class = 'be' or head_class in ('time', 'circumstance'))
