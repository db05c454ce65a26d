-- A run's errors, with keys by which another run's errors on the same relations are recognised.
-- One row is one error.
create macro keyed_error(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings) as table
with errors as materialized (
    from run_error(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
),

keyed as (
    select
        errors.*,
        case when gold_gr is not null then concat_ws(' ', gold_gr, head_position, dependent_position) end as gold_key,
        case
            when system_id is null then system_gr
            else concat_ws(' ', system_type, system_subtype, units, system_initial_gr)
        end as system_key
    from errors
    left join (from relation where corpus = corpus_name) as golds on gold_id = golds.relation_id
    left join located_output(corpus_name, run_name, 'errors') on -system_id = id
)

-- Repeated relations are numbered, so that each is recognised once. Those with a partner come first.
select
    * exclude (gold_key, system_key),
    gold_key || ' ' || row_number() over (partition by sentence_id, gold_key order by system_gr nulls last)
        as gold_key, -- Names the gold relation within its sentence.
    system_key || ' ' || row_number() over (partition by sentence_id, system_key order by gold_gr nulls last, system_gr)
        as system_key -- Names the system's relation within its sentence, by gold's words and terms.
from keyed
