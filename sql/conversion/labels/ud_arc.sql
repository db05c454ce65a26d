-- The first step for Universal Dependencies, versions 1 and 2: prepositions come to head their objects,
-- and coordinators hang from the first conjunct. One row is one arc, with a basic Stanford label.
-- Public: conversion
create macro ud_arc(corpus_name, run_name, first_ordinal, last_ordinal) as table
with ud_arcs as materialized (
    select
        node_of(ordinal, dependent_position) as node,
        node_of(ordinal, head_position) as parent,
        lower(label) as full_label,
        split_part(lower(label), ':', 1) as label,
        node_of(head_position, dependent_position) as arc
    from source_arc
    where corpus = corpus_name
        and run is not distinct from run_name
        and ordinal between first_ordinal and last_ordinal
        and label_set in ('ud1', 'ud2')
),

possessive_marks as materialized (
    select node_of(ordinal, position) as node
    from source_words(corpus_name, run_name, first_ordinal, last_ordinal)
    where tag = 'POS' or form in ('''s', '’s', '''S', '''', '’')
    union all
    select node from ud_arcs where parent in (select node from ud_arcs where full_label = 'nmod:poss')
),

prepositions as materialized (
    select parent as object, coalesce(max(node) filter (node < parent), min(node)) as preposition
    from ud_arcs
    anti join possessive_marks using (node)
    where label = 'case'
    group by parent
),

ud_tree as materialized (
    select
        ud_arcs.node,
        case when label = 'cc' and ud_arcs.node < conjunct then first_conjunct else parent end as parent,
        case
            when full_label = 'nmod:poss' then 'poss'
            when label = 'case' and ud_arcs.node in (from possessive_marks) then 'possessive'
            when label = 'case' then 'outerprep'
            when label in ('nmod', 'obl') and own.object is not null then 'prep'
            when full_label = 'nmod:desc' then 'nn'
            when label in ('nmod', 'obl', 'dislocated') then 'npadvmod'
            when ends_with(full_label, ':pass') then label || 'pass'
            when ends_with(full_label, ':relcl') then 'rcmod'
            when full_label in ('compound:prt', 'det:predet', 'cc:preconj') then split_part(full_label, ':', 2)
            when label = 'obj' then 'dobj'
            when label = 'flat' then 'name'
            when label = 'fixed' then 'mwe'
            else label
        end as label,
        arc,
        own.object is not null as has_preposition,
        null::varchar as word,
        null::varchar as tag,
        null::varchar as class
    from ud_arcs
    left join prepositions as own on ud_arcs.node = own.object
    left join (select node as conjunct, parent as first_conjunct from ud_arcs where label = 'conj') as conjuncts
        on ud_arcs.parent = conjunct
),

phrases as (
    select
        object,
        preposition,
        min(node) filter (label = 'cop') as copula,
        bool_or(label = 'conj' and has_preposition) as joins_phrases
    from prepositions
    join ud_tree on object = parent
    group by all
),

ud_moves as materialized (
    select ud_tree.*, preposition as new_head, 'pobj' as lowered_label, false as inherits
    from ud_tree
    join phrases on parent = object
    where node = preposition
        or (node < preposition and preposition < object)
        or (label in ('conj', 'cc') and joins_phrases)
        or (label in ('nsubj', 'csubj', 'cop', 'advcl', 'parataxis') and copula is not null)
)

select
    ordinal_of(node) as ordinal,
    position_of(parent) as head_position,
    position_of(node) as dependent_position,
    label,
    ordinal_of(arc) as source_head_position,
    position_of(arc) as source_dependent_position
from promoted('ud_tree', 'ud_moves')
