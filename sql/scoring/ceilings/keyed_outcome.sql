-- A run's outcomes, with a key by which another run's copy of each wrong relation is recognised.
-- One row is a matched pair, or a relation without a partner.
create macro keyed_outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out) as table
with keyed as (
    select outcomes.*, case when system > matched then concat_ws(' ', sentence_id, system_type, units) end as wrong_key
    from scheme_outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out) as outcomes
    left join located_relation(corpus_name, run_name) on -system_id = id
)

-- Repeats are numbered, so that each is recognised once.
select * replace (
    wrong_key || ' ' || row_number() over (partition by wrong_key order by gold_id nulls first, system_id) as wrong_key
)
from keyed
