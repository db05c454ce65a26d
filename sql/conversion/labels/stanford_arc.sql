-- The first step for basic Stanford and ClearNLP dependencies, which already have the intermediate form.
-- One row is one arc.
-- Public: conversion
create macro stanford_arc(corpus_name, run_name, first_ordinal, last_ordinal) as table
select
    ordinal,
    head_position,
    dependent_position,
    label,
    head_position as source_head_position, -- The head of the source arc that this arc stands for.
    dependent_position as source_dependent_position -- The dependent of that source arc.
from source_arc
where corpus = corpus_name
    and run is not distinct from run_name
    and ordinal between first_ordinal and last_ordinal
    and label_set in ('stanford', 'clearnlp')
