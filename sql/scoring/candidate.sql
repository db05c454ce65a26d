-- The gold and system relations that could match: their types are compatible and their slots agree.
-- One row is one such pair. The arguments name tables of both_sides, scored_relation and scoring_rules.
create macro candidate(sides, relations, rules) as table
with copies as materialized (
    from repeated_copy(sides, rules)
),

type_pairs as (
    from compatible_type(rules)
),

numbered as not materialized (
    from query_table(relations) left join copies using (id)
)

select
    gold.ordinal,
    gold.sentence_id,
    gold.id as gold_id,
    system.id as system_id,
    gold_type,
    system_type,
    common_type,
    common_depth::tinyint as common_depth,
    not coalesce(
        gold.head_word.form in (system.head_word.form, system.head_word.spelling)
        and gold.dependent_word.form in (system.dependent_word.form, system.dependent_word.spelling),
        false
    ) as has_other_words,
    gold.third_slot is distinct from system.third_slot as has_other_slots
from (from numbered where not is_gold) as system
join (from numbered where is_gold) as gold using (ordinal, join_key)
join small_side('type_pairs') on gold.type = gold_type and system.type = system_type
where coalesce(gold.copy - system.copy between -gold.others and system.others, true)
    and words_agree(gold.head_word, system.head_word, gold.has_loose_words, gold.is_head_only)
    and words_agree(gold.dependent_word, system.dependent_word, gold.has_loose_words, gold.is_head_only)
    and case
        when third_slot_rule = 'ignored' then true
        when third_slot_rule = 'if both given' and (gold.third_slot is null or system.third_slot is null) then true
        when third_slot_rule = 'if passive' and ('obj' in (gold.third_slot, system.third_slot)) is not true then true
        else values_agree(gold.has_loose_words, gold.third_slot, system.third_slot)
    end
