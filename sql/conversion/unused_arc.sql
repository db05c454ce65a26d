-- The source arcs of a run, or of a corpus if the run is NULL, that the conversion loses. One row is one arc.
-- An arc is lost if no chain of relations joins its two words, or if its label is unknown.
-- Roots, punctuation and markers such as "to" are left out, since GR has no relations for them.
-- Public: conversion
create macro unused_arc(corpus_name, run_name) as table
with recursive words as materialized (
    select
        node_of(ordinal, position) as node,
        form,
        regexp_full_match(lower(form), '[^\pL\pN$%£€¥]+|to|that|[''’]?s') as is_unwritten
    from source_words(corpus_name, run_name, 1, 2147483647)
),

terms as materialized (
    select ordinal, term_id, first_position, last_position
    from term
    join sentence using (corpus, sentence_id)
    where corpus = corpus_name and run_name is null
),

-- Position 0 stands for ellip, and a term for all its words.
links as materialized (
    select
        node_of(relations.ordinal, coalesce(head_position, heads.last_position, 0)) as one,
        node_of(relations.ordinal, coalesce(dependent_position, dependents.last_position, 0)) as other
    from converted_relation(corpus_name, run_name) as relations
    left join terms as heads on relations.ordinal = heads.ordinal and head_term = heads.term_id
    left join terms as dependents on relations.ordinal = dependents.ordinal and dependent_term = dependents.term_id
    where type <> 'passive' and rule <> 'unknown-label'
    union all
    select node_of(ordinal, last_position), node_of(ordinal, unnest(range(first_position, last_position))) from terms
),

edges as materialized (
    select one, other from links union select other, one from links
),

-- Each word is reached from the first of its part of the graph.
reached (node, origin) as (
    select one, one from edges group by one having one < min(other)
    union
    select other, origin from reached join edges on node = one where other > origin
),

parts as materialized (
    select node, form, is_unwritten, coalesce(min(origin), node) as part
    from words
    left join reached using (node)
    group by node, form, is_unwritten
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
join parts as heads on node_of(arcs.ordinal, head_position) = heads.node
join parts as dependents on node_of(arcs.ordinal, dependent_position) = dependents.node
where corpus = corpus_name and run is not distinct from run_name
    and heads.part <> dependents.part
    and lower(arcs.label) <> 'punct'
    and not (heads.is_unwritten or dependents.is_unwritten)
union all by name
select null as ordinal where not is_loaded(corpus_name, run_name)
