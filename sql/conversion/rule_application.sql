-- Every application of a rule to the stored parses of a run, or of a corpus if the run is NULL.
-- One row is as in `rules_applied`. Each first step brings the parses of its own label sets to basic Stanford form.
create macro rule_application(corpus_name, run_name, first_ordinal, last_ordinal) as table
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

from rules_applied('given_arcs', 'given_words')
