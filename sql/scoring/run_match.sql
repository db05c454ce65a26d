-- The rows behind a run's score, with their words. Summing `gold`, `system` and `matched` gives its counts.
-- One row is a matched pair, or a relation without a partner.
-- Public: scores
create macro run_match(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[], ceilings := []::varchar[]
) as table
select
    corpus_name as corpus,
    run_name as run,
    scheme_name as scheme,
    outcome.*,
    golds.subtype as gold_subtype, -- The gold relation's subtype.
    golds.head as gold_head, -- Its head.
    golds.dependent as gold_dependent, -- Its dependent.
    golds.initial_gr as gold_initial_gr, -- Its initial_gr as written, before passives are folded in.
    golds.line as gold_line, -- Its line in the corpus's file.
    systems.subtype as system_subtype, -- The system relation's subtype.
    systems.head as system_head, -- Its head.
    systems.dependent as system_dependent, -- Its dependent.
    systems.initial_gr as system_initial_gr, -- Its initial_gr as written, before passives are folded in.
    systems.line as system_line -- Its line in the run's file.
from outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings) as outcome
left join (from relation where corpus = corpus_name) as golds on gold_id = golds.relation_id
left join (from system_output where corpus = corpus_name and run = run_name) as systems
    on system_id = systems.relation_id
-- Keeps a user's filter out, or DuckDB could find the result empty before it has refused a misspelt name.
offset 0
