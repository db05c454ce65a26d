-- What became of every relation of a corpus and a run. Every score is a sum over these rows.
-- One row is a matched pair, or a relation without a partner.
create macro outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings) as table
with whole as (
    from scheme_outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out)
),

under_ceilings as (
    from ceiling_outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
),

native as (
    select sentence_id, status, gold_id, system_id, gold_type, system_type, common_type, gold, system, matched
    from native_outcome(corpus_name, run_name, scheme_name, left_out)
)

-- DuckDB plans only the one that is chosen.
from query_table(case
    when is_native(scheme_name) then 'native' when len(ceilings) > 0 then 'under_ceilings' else 'whole'
end)
