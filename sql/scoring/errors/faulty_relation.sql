-- The relations that cost a run recall or precision. One row is one relation; the system's ids are negated.
create macro faulty_relation(corpus_name, run_name, outcomes, rules) as table
with faults as (
    select
        unnest([gold_id, -system_id]) as id,
        unnest([-system_id, gold_id]) as partner_id, -- Its match, where the scheme gives that only part of the credit.
        unnest([gold - matched, system - matched]) as cost -- What it takes from the count of matches.
    from query_table(outcomes)
    where gold > matched or system > matched
),

remarkable as (
    from remarkable_relation(corpus_name, run_name)
),

sentences as (
    from scored_sentence(corpus_name, run_name, 'remarkable', rules, [])
)

select
    *,
    -- Unless the passive is shown where it is scored, two subjects that differ in voice would look the same.
    case when subtype is null then third_slot end as initial_gr,
    written_relation(type, subtype, head, dependent, initial_gr) as gr -- The relation as text.
from scored_relation(corpus_name, run_name, 'sentences')
join faults using (id)
join (select id, subtype, head, dependent, line from stored_relation(corpus_name, run_name)) using (id)
