-- The relations of a corpus and a run that a scheme scores, ready to compare. One row is one relation.
-- The arguments name tables of both_sides and scored_sentence.
create macro scored_relation(sides, sentences) as table
with relations as (
    select
        *,
        case when folds_passives and type = 'ncsubj' and initial_gr is null then passives end as verbs,
        -- Positions that were inferred serve queries, never scoring.
        not is_spelt and (has_positions or not is_gold or head_term is not null) as trusts_head,
        not is_spelt and (has_positions or not is_gold or dependent_term is not null) as trusts_dependent
    from query_table(sides)
    left join query_table(sentences) using (sentence_id)
    where is_scored(type, folds_passives)
)

select
    sentence_id,
    ordinal,
    is_gold,
    id,
    type,
    -- No type has both a subtype and an initial_gr. A passive's verb is the same token where both have a position.
    coalesce(subtype, initial_gr, case when len(list_filter(verbs, lambda verb:
        verb.parse is not distinct from system_ordinal and verb.form = head
        and (is_spelt or coalesce(verb.position = head_position, true))
    )) > 0 then 'obj' end) as third_slot,
    scored_word(
        head, head_spelling, head_term, case when is_head_only then head_token else head_first_token end, head_token,
        head_first_char, head_last_char, trusts_head, is_uncased
    ) as head_word,
    scored_word(
        dependent, dependent_spelling, dependent_term,
        case when is_head_only then dependent_token else dependent_first_token end, dependent_token,
        dependent_first_char, dependent_last_char, trusts_dependent, is_uncased
    ) as dependent_word,
    -- Relations that could match share this number. It only narrows the search.
    hash(
        case when has_equal_types then type end,
        case when has_inexact_dependent then '' when is_uncased then lower(dependent) else dependent end
    ) as join_key,
    has_loose_words,
    is_head_only
from relations
