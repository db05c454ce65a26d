-- What scoring made of a run's relations. Those that are not scored have no row.
-- One row is a matched pair or an error.
create macro shown_verdict(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings) as table
select
    sentence_id,
    kind as verdict, -- `matched`, or the kind of error.
    gold_id,
    system_id,
    gold_initial_gr, -- The gold relation's initial_gr. In an error, any passive is folded in.
    system_initial_gr -- The same for the system's relation.
from run_error(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
union all
select sentence_id, status, gold_id, system_id, gold_initial_gr, system_initial_gr
from run_match(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
-- Under `greval`, a match between different types is an error.
where status = 'matched' and gold = matched and system = matched
