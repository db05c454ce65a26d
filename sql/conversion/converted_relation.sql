-- The GRs of the stored parses of a run, or of a corpus if the run is NULL. One row is one relation.
-- The version of this macro is the version of the conversion. Loading runs the same steps, a batch at a time.
create macro converted_relation(corpus_name, run_name, first_ordinal := 1, last_ordinal := 2147483647) as table
with given_arcs as materialized (
    from stanford_arc(corpus_name, run_name, first_ordinal, last_ordinal)
    union all by name
    from ud_arc(corpus_name, run_name, first_ordinal, last_ordinal)
    union all by name
    from stanford_collapsed_arc(corpus_name, run_name, first_ordinal, last_ordinal)
    union all by name
    from penn_arc(corpus_name, run_name, first_ordinal, last_ordinal)
    union all by name
    from enju_arc(corpus_name, run_name, first_ordinal, last_ordinal)
),

given_words as materialized (
    from source_words(corpus_name, run_name, first_ordinal, last_ordinal)
)

from relation_of_arc('given_arcs', 'given_words')
