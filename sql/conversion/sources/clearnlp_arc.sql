-- The first step for ClearNLP's dependencies, which spaCy prints. `basic_label` knows their names. One row is one arc.
create macro clearnlp_arc(corpus_name, run_name, first_ordinal, last_ordinal) as table
from arcs_as_given(corpus_name, run_name, first_ordinal, last_ordinal, ['clearnlp'])
