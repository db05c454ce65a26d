-- The gold and system relations that could match: their types are compatible and their slots agree.
-- One row is one such pair.
create macro candidate(corpus_name, run_name, scheme_name, slot_mode, term_match) as table
with inexact as (
    from inexact_sentence(corpus_name, run_name)
),

gold as (
    select prepared.*, join_key(head, has_inexact_head, dependent, has_inexact_dependent) as join_key
    from gold_relation(corpus_name, scheme_name, term_match) as prepared
    left join inexact using (sentence_id)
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
        prepared.* replace (folded_initial_gr(type, initial_gr, head, head_position, passives.verbs) as initial_gr),
        join_key(head, has_inexact_head, dependent, has_inexact_dependent) as join_key
    from system_relation(corpus_name, run_name) as prepared
    left join inexact using (sentence_id)
    left join passives on prepared.system_ordinal = passives.system_ordinal
)

select
    gold.sentence_id,
    gold.relation_id as gold_id,
    system.relation_id as system_id,
    types.gold_type,
    types.system_type,
    types.common_type,
    types.common_depth,
    not (gold.head in (system.head, system.head_spelling) and gold.dependent in (system.dependent, system.dependent_spelling))
        is true as has_other_words,
    (gold.subtype is distinct from system.subtype or gold.initial_gr is distinct from system.initial_gr) as has_other_slots
from gold
join system on gold.join_key = system.join_key and gold.sentence_id = system.sentence_id
join compatible_type(scheme_name, slot_mode) as types on gold.type = types.gold_type and system.type = types.system_type
where words_agree(
        has_loose_words, gold.head, gold.head_start, gold.head_end, gold.head_words,
        system.head, system.head_spelling, system.head_start, system.head_end
    )
    and words_agree(
        has_loose_words, gold.dependent, gold.dependent_start, gold.dependent_end, gold.dependent_words,
        system.dependent, system.dependent_spelling, system.dependent_start, system.dependent_end
    )
    and (
        not compares_subtype
        or (has_subtype_wildcard and (gold.subtype is null or system.subtype is null))
        or values_agree(has_loose_words, gold.subtype, system.subtype)
    )
    and (
        not (compares_initial_gr or (compares_passive and coalesce('obj' in (gold.initial_gr, system.initial_gr), false)))
        or values_agree(has_loose_words, gold.initial_gr, system.initial_gr)
    )
