-- The relations that cost a run recall or precision. One row is one relation; the system's ids are negated.
create macro faulty_relation(corpus_name, run_name, outcomes, rules) as table
with faults as materialized (
    select
        sentence_id,
        unnest([gold_id, -system_id]) as id,
        unnest([-system_id, gold_id]) as partner_id, -- Its match, where the scheme gives that only part of the credit.
        unnest([gold - matched, system - matched]) as cost -- What it takes from the count of matches.
    from query_table(outcomes)
    where gold > matched or system > matched
),

faulty_sentences as (
    select distinct sentence_id from faults
),

sides as materialized (
    from both_sides(corpus_name, run_name) join small_side('faulty_sentences') using (sentence_id)
),

remarkable as (
    from remarkable_relation('sides')
),

sentences as (
    from scored_sentence(corpus_name, run_name, 'remarkable', rules)
)

select
    *,
    -- Unless the passive is shown where it is scored, two subjects that differ in voice would look the same.
    case when subtype is null then third_slot end as initial_gr,
    written_relation(type, subtype, head, dependent, initial_gr) as gr -- The relation as text.
from scored_relation('sides', 'sentences')
join faults using (sentence_id, id)
join (select id, subtype, head, dependent, line from sides) using (id)
