-- The relations that no arc states: passives, the subjects of participles and infinitives, and the objects of
-- relative clauses that have no pronoun. One row is one relation.
create macro understood_relation(word_table) as table
with recursive predicates as materialized (
    select
        own.*,
        above.tag ^@ 'N' or above.tag in ('CD', 'DT', '$') as is_on_noun,
        above.class as head_class,
        above.word as head_word,
        above.is_coordinator and own.label = 'conj' and above.is_passive and own.tag = 'VBN' and not own.has_auxiliary
            as shares_passive,
        case
            when own.label = 'rcmod' and own.subject = own.that then own.parent
            when own.subject is not null then own.subject
            when own.label in ('vmod', 'amod') and is_on_noun and own.tag in ('VBN', 'VBG') and not own.has_to then own.parent
            when own.label = 'xcomp' and above.class <> 'promise' then above.object
        end as local_subject
    from query_table(word_table) as own
    left join query_table(word_table) as above on own.parent = above.node
    where own.tag ^@ 'V' or own.is_clause or own.has_to or own.complement is not null or own.predicate is not null
        or own.is_passive
),

-- A subject is handed down to each complement, adjunct or conjunct that lacks one.
heirs as materialized (
    select node, parent
    from predicates
    where local_subject is null and not is_clause
        and label in ('xcomp', 'advcl', 'vmod', 'prep', 'pcomp', 'conj', 'acomp', 'attr', 'oprd', 'ccomp')
        and not (head_class = 'be' and label in ('xcomp', 'ccomp') and has_to)
),

subjects (bearer, understood) as (
    select node, local_subject from predicates where local_subject is not null
    union all
    select node, understood from subjects join heirs on bearer = parent
)

select
    if(understood = parent, 'participle-subject', 'controlled-subject') as rule,
    node as head_node,
    understood as dependent_node,
    if(is_passive, 'obj', null) as initial_gr,
    arc
from predicates
join subjects on node = bearer
where not is_clause and label <> 'conj' and (tag ^@ 'V' or has_to) and not has_noun_object
union all
select 'passive', node, null, null, arc from predicates where is_passive and not is_coordinator or shares_passive
union all
select 'relative-object', node, parent, null, arc
from predicates
where label = 'rcmod' and subject is not null and subject is distinct from that and object is null and predicate is null
    and not (is_passive or has_wh_word or head_class = 'time' or class = 'be')
    and head_word not in ('way', 'ways', 'reason', 'reasons', 'place')
