-- The gold and system relations that could match: their types are compatible and their slots agree.
-- One row is one such pair. Rows are kept narrow, since there is one for nearly every relation.
create macro candidate(corpus_name, run_name, scheme_name, slot_mode, term_match) as table
with sentences as (
    from sentence_spelling(corpus_name, run_name)
),

copies as (
    from repeated_copy(corpus_name, run_name, scheme_name)
),

-- No type has both a subtype and an initial_gr, so one column holds whichever it has.
gold as (
    select
        *,
        coalesce(subtype, initial_gr) as third_slot,
        join_key(head, has_inexact_head, dependent, has_inexact_dependent) as join_key
    from gold_relation(corpus_name, scheme_name, term_match)
    left join sentences using (sentence_id)
    left join (from copies where is_gold) using (relation_id)
),

passives as (
    select system_ordinal, list({'form': head, 'position': head_position}) as verbs
    from system_output
    where corpus = corpus_name and run = run_name and type = 'passive'
        and (select folds_passives from scheme where scheme = scheme_name)
    group by system_ordinal
),

system as (
    select
        *,
        coalesce(subtype, folded_initial_gr(type, initial_gr, head, head_position, verbs)) as third_slot,
        join_key(head, has_inexact_head, dependent, has_inexact_dependent) as join_key
    from system_relation(corpus_name, run_name)
    left join sentences using (sentence_id)
    left join passives using (system_ordinal)
    left join (from copies where not is_gold) using (relation_id)
)

select
    gold.ordinal,
    gold.relation_id as gold_id,
    system.relation_id as system_id,
    types.pair_id,
    not coalesce(
        gold.head in (system.head, system.head_spelling)
        and gold.dependent in (system.dependent, system.dependent_spelling),
        false
    ) as has_other_words,
    gold.third_slot is distinct from system.third_slot as has_other_slots
from system
join gold using (ordinal, join_key)
join compatible_type(scheme_name, slot_mode) as types on gold.type = gold_type and system.type = system_type
where coalesce(gold.copy - system.copy between -gold.others and system.others, true)
    and words_agree(
        has_loose_words, gold.head, gold.head_start, gold.head_end, gold.head_words,
        system.head, system.head_spelling, system.head_start, system.head_end
    )
    and words_agree(
        has_loose_words, gold.dependent, gold.dependent_start, gold.dependent_end, gold.dependent_words,
        system.dependent, system.dependent_spelling, system.dependent_start, system.dependent_end
    )
    and case
        when third_slot_rule = 'ignored' then true
        when third_slot_rule = 'if both given' and (gold.third_slot is null or system.third_slot is null) then true
        when third_slot_rule = 'if passive' and ('obj' in (gold.third_slot, system.third_slot)) is not true then true
        else values_agree(has_loose_words, gold.third_slot, system.third_slot)
    end
