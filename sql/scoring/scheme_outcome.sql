-- The rows of `outcome` before any ceiling applies.
create macro scheme_outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out) as table
with rules as materialized (
    from scoring_rules(corpus_name, run_name, scheme_name, slot_mode, term_match)
),

relations as materialized (
    from scored_relation(corpus_name, run_name, 'rules', left_out)
)

from gr_outcome(corpus_name, 'relations', 'rules')
