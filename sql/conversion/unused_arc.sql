-- The source arcs of a run, or of a corpus if the run is NULL, that no rule used. One row is one arc.
-- Roots and punctuation are left out, since GR has no relations for them.
-- Public: conversion
create macro unused_arc(corpus_name, run_name) as table
with words as materialized (
    from source_words(corpus_name, run_name, 1, 2147483647)
)

select
    arcs.ordinal,
    arcs.label,
    heads.form as head,
    dependents.form as dependent,
    head_position,
    dependent_position,
    arcs.line
from source_arc as arcs
left join words as heads on arcs.ordinal = heads.ordinal and head_position = heads.position
left join words as dependents on arcs.ordinal = dependents.ordinal and dependent_position = dependents.position
anti join (
    select ordinal, source_head_position, source_dependent_position
    from rule_application(corpus_name, run_name, 1, 2147483647)
) as used
    on arcs.ordinal = used.ordinal
    and head_position = source_head_position
    and dependent_position = source_dependent_position
where corpus = corpus_name and run is not distinct from run_name
    and head_position > 0
    and lower(arcs.label) <> 'punct'
    and regexp_full_match(dependents.form, '[][(){},;:.?!"`''-]+') is not true
