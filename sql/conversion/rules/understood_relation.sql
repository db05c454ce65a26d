-- The relations that no arc states: passives, the subjects of participles and infinitives, auxiliaries of elided
-- verbs, and the gaps of relative clauses that have no pronoun. One row is one relation.
create macro understood_relation(described_table) as table
with recursive predicates as materialized (
    select
        *,
        label = 'xcomp' and head_object < node and coalesce(
            hint = 'object-control',
            '<promise>' not in head_classes and (not has_to or '<object-control>' in head_classes)
        ) as is_object_controlled,
        case
            when label = 'rcmod' and subject = that then parent
            when subject is not null then subject
            when '<prepositional>' in classes and label in ('prep', 'advcl') then null
            -- A compound such as "cell-derived" holds its own argument, and acts as an adjective.
            when label in ('vmod', 'amod', 'prep') and is_head_noun and tag in ('VBN', 'VBG') and not has_to
                and not contains(word, '-') then parent
            when is_object_controlled or label = 'oprd' then head_object
            when label = 'prep' and word in ('from', 'into') then head_object -- It stops them from growing.
        end as local_subject
    from query_table(described_table)
    where label <> 'unknown' and (
        tag ^@ 'V' or is_clause or has_to or is_passive or complement_kind in ('clause', 'predicate')
        or predicate is not null or label in ('xcomp', 'oprd')
    )
),

-- A subject is handed down to each complement, adjunct or conjunct that lacks one.
heirs as materialized (
    select node, parent
    from predicates
    where local_subject is null and not is_clause
        and label in ('xcomp', 'advcl', 'vmod', 'prep', 'pcomp', 'conj', 'acomp', 'attr', 'oprd', 'ccomp')
        and (label <> 'ccomp' or node > parent)
        and not ('<be>' in head_classes and label in ('xcomp', 'ccomp', 'attr') and tag ^@ 'V') -- The aim is to grow.
        and not ('<prepositional>' in classes and label in ('prep', 'advcl', 'vmod'))
        and not ('<impersonal>' in head_classes and has_to)
),

subjects (bearer, understood) as (
    select node, local_subject from predicates where local_subject is not null
    union all
    select node, understood from subjects join heirs on bearer = parent
),

-- The gap is in the relative clause itself, or in its complement: "cells we tried to grow".
gaps as (
    select clause.parent as antecedent, case when inner_clause.node is null then clause else inner_clause end as site
    from predicates as clause
    left join predicates as inner_clause
        on clause.predicate = inner_clause.node and inner_clause.tag ^@ 'V' and clause.object is null
    -- The pronoun may lie deeper, as in "in which" or "whose eyes".
    anti join (select node from query_table(described_table) where '<relative>' in classes or word = 'whose') as pronoun
        on ordinal_of(clause.node) = ordinal_of(pronoun.node) and pronoun.node between clause.parent and clause.node
    where clause.label = 'rcmod' and clause.subject is not null and clause.subject is distinct from clause.that
        and not (clause.has_wh_word or regexp_matches(clause.head_classes, '<(time|circumstance)>'))
)

select
    case when understood = parent then 'participle-subject' else 'controlled-subject' end as rule,
    node as head_node,
    understood as dependent_node,
    case when is_passive then 'obj' end as initial_gr
from predicates
join subjects on node = bearer
where not is_clause and label <> 'conj'
    and (tag ^@ 'V' or has_to or tag ^@ 'JJ' and understood = head_object)
    and (label <> 'prep' or understood = parent)
union all
select 'passive', node, null, null
from predicates
where (is_passive and not is_coordinator and not (label = 'amod' and contains(word, '-')))
    or (label = 'conj' and head_first_conjunct < parent and is_head_passive and tag = 'VBN' and not has_auxiliary)
union all
select 'bare-auxiliary', node, node, null
from predicates
where (tag = 'MD' or word in ('do', 'does', 'did') and is_negated) and subject is not null
    and label <> 'aux' and not (has_auxiliary or is_coordinator or has_wh_word)
    and coalesce(object, predicate, that) is null
union all
select
    case when site['is_clause'] and site['subject'] is null then 'gap-subject' else 'gap-object' end as rule,
    site['node'],
    antecedent,
    case when site['is_passive'] then 'obj' end
from gaps
where rule = 'gap-subject'
    or coalesce(site['object'], site['predicate']) is null and not (site['is_passive'] or '<be>' in site['classes'])
