-- A run's outcomes, with a key by which another run's copy of each wrong relation is recognised.
-- One row is a matched pair, or a relation without a partner.
create macro keyed_outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out) as table
with own_outcomes as materialized (
    from scheme_outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out)
),

wrong as (
    from own_outcomes where system > matched
)

select
    wrong.*,
    -- Repeats are numbered, so that each is recognised once.
    concat_ws(' ', sentence_id, system_type, units, row_number() over (
        partition by sentence_id, system_type, units order by gold_id nulls first, system_id
    )) as wrong_key
from wrong
left join located_output(corpus_name, run_name, 'wrong') on -system_id = id
union all
select *, null from own_outcomes where system = matched
