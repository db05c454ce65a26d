-- The GRs of the stored parses of a run, or of a corpus if the run is NULL. One row is one relation.
-- Loading runs the same steps, a batch at a time.
-- Public: conversion
create macro converted_relation(corpus_name, run_name, first_ordinal := 1, last_ordinal := 2147483647) as table
with given_arcs as materialized (
    from all_first_steps(corpus_name, run_name, first_ordinal, last_ordinal)
),

given_words as materialized (
    from source_words(corpus_name, run_name, first_ordinal, last_ordinal)
),

given_terms as materialized (
    select term.*, ordinal
    from term
    join sentence using (corpus, sentence_id)
    where corpus = corpus_name and run_name is null
)

select * exclude (place) from rules_applied('given_arcs', 'given_words', 'given_terms', run_name is not null)
union all by name
select null as ordinal where not is_loaded(corpus_name, run_name)
