-- The source arcs of some sentences and label sets, with the columns of `first_step`. One row is one arc.
create macro arcs_as_given(corpus_name, run_name, first_ordinal, last_ordinal, label_sets) as table
select
    ordinal,
    head_position,
    dependent_position,
    label,
    head_position as source_head_position,
    dependent_position as source_dependent_position
from source_arc
where corpus = corpus_name
    and run is not distinct from run_name
    and ordinal between first_ordinal and last_ordinal
    and label_set in label_sets
