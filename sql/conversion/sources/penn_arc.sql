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
    penn_labels.head_position as source_head_position,
    dependent_position as source_dependent_position,
    tag -- The dependent's tag, corrected where the tree shows that the word is a verb.
from penn_labels('penn_contexts') as penn_labels
