-- Penn trees as basic Stanford dependencies, in which a copula heads its clause.
-- One row is one arc. A trace may give a word a second arc, as an understood subject or for an elided noun.
-- Public: conversion
create macro penn_arc(corpus_name, run_name, first_ordinal, last_ordinal) as table
with penn_children as materialized (
    from penn_child(corpus_name, run_name, first_ordinal, last_ordinal)
),

penn_contexts as (
    from penn_context('penn_children')
)

select
    ordinal,
    new_head_position as head_position,
    dependent_position,
    label,
    labelled.head_position as source_head_position,
    dependent_position as source_dependent_position,
    tag -- The dependent's tag, corrected where the tree shows what the word is.
from penn_labels('penn_contexts') as labelled
union all
select ordinal, head_position, dependent_position, 'xsubj', head_position, dependent_position, null
from penn_children
where trace = '*' and list_contains(function_tags, 'SBJ')
union all
select ordinal, dependent_position, head_position, 'ellipsis', head_position, dependent_position, null
from penn_children
where trace is not null and child = 'NX'
