-- The first step for Universal Dependencies, versions 1 and 2: prepositions come to head their objects, a copula
-- heads a clause that is its predicate, and coordinators hang from the first conjunct.
-- One row is one arc, with a basic Stanford label.
-- Public: conversion
create macro ud_arc(corpus_name, run_name, first_ordinal, last_ordinal) as table
with ud_arcs as materialized (
    select
        node_of(ordinal, dependent_position) as node,
        node_of(ordinal, head_position) as parent,
        split_part(lower(label), '@', 1) as full_label,
        split_part(full_label, ':', 1) as kind
    from arcs_as_given(corpus_name, run_name, first_ordinal, last_ordinal, ['ud1', 'ud2'])
),

possessive_marks as materialized (
    select node_of(ordinal, position) as node
    from source_words(corpus_name, run_name, first_ordinal, last_ordinal)
    where tag = 'POS' or form in ('''s', '’s', '''S', '''', '’')
    union all
    select node from ud_arcs where node > parent and parent in (select node from ud_arcs where full_label = 'nmod:poss')
),

phrases as materialized (
    select
        parent as phrase,
        coalesce(max(node) filter (kind = 'case' and node < parent), min(node) filter (kind = 'case')) as preposition,
        min(node) filter (kind = 'cop') as copula,
        min(node) filter (full_label like '%subj:outer') as outer_subject,
        case when outer_subject is not null then copula end as outer_copula
    from ud_arcs
    anti join possessive_marks using (node)
    where kind in ('case', 'cop') or full_label like '%subj:outer'
    group by parent
),

ud_tree as materialized (
    select
        ud_arcs.node,
        case when kind = 'cc' and ud_arcs.node < conjunct then first_conjunct else parent end as parent,
        case
            when full_label = 'nmod:poss' then 'poss'
            when kind = 'case' and ud_arcs.node in (from possessive_marks) then 'possessive'
            when kind = 'case' then 'outerprep'
            when full_label = 'obl:agent' and preposition is not null then 'agent'
            when kind in ('nmod', 'obl') and preposition is not null then 'prep'
            when full_label = 'nmod:desc' then case when ud_arcs.node > parent then 'name' else 'nn' end
            when kind in ('nmod', 'obl', 'dislocated') then 'npadvmod'
            when ends_with(full_label, ':pass') then kind || 'pass'
            when ends_with(full_label, ':relcl') then 'rcmod'
            when full_label in ('compound:prt', 'det:predet', 'cc:preconj') then split_part(full_label, ':', 2)
            when kind = 'obj' then 'dobj'
            when kind = 'flat' then 'name'
            when kind = 'fixed' then 'mwe'
            else kind
        end as label,
        ud_arcs.node as hint, -- `promoted` keeps this with the label, so it traces the source arc.
        preposition is not null as has_preposition,
        null::varchar as word,
        null::varchar as tag,
        null::varchar as classes
    from ud_arcs
    left join phrases on ud_arcs.node = phrase
    left join (select node as conjunct, parent as first_conjunct from ud_arcs where kind = 'conj') as conjuncts
        on ud_arcs.parent = conjunct
),

ud_moves as materialized (
    select
        ud_tree.*,
        coalesce(outer_copula, preposition) as new_head,
        case when outer_copula is null then 'pobj' else 'ccomp' end as lowered_label
    from ud_tree
    join phrases on parent = phrase
    where node = new_head
        or (node < new_head and new_head < parent)
        or outer_copula is null and preposition is not null and (
            label in ('conj', 'cc') and parent in (select parent from ud_tree where label = 'conj' and has_preposition)
            or label in ('nsubj', 'csubj', 'cop', 'advcl', 'parataxis') and copula is not null
        )
)

select
    ordinal_of(moved.node) as ordinal,
    position_of(moved.parent) as head_position,
    position_of(moved.node) as dependent_position,
    moved.label,
    position_of(source.parent) as source_head_position,
    position_of(source.node) as source_dependent_position
from promoted('ud_tree', 'ud_moves') as moved
join ud_arcs as source on moved.hint = source.node
