-- The relations of a corpus and a run that a scheme scores, ready to compare. `rules` names a table of scoring_rules.
-- One row is one relation. The system's ids are negated, to keep them apart from gold's.
create macro scored_relation(corpus_name, run_name, rules, left_out) as table
with relations as (
    select
        relations.*, ordinal, has_inexact_dependent, types, is_head_only, is_uncased,
        case when folds_passives and type = 'ncsubj' and initial_gr is null then passives end as verbs,
        -- Positions that were inferred serve queries, never scoring.
        not sentences.is_misnumbered and (has_positions or not is_gold or head_term is not null) as trusts_head,
        not sentences.is_misnumbered and (has_positions or not is_gold or dependent_term is not null)
            as trusts_dependent,
        sentences.is_misnumbered as is_spelt
    from query_table(rules), (select is_uncased(corpus_name, run_name) as is_uncased),
        both_sides(corpus_name, run_name) as relations
    join scored_sentence(corpus_name, run_name, left_out) as sentences using (sentence_id)
    where type <> 'quote' and type <> case when folds_passives then 'passive' else '' end
)

select
    sentence_id,
    ordinal,
    case when is_gold then relation_id else -relation_id end as id,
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
        case when types = 'equal' then type end,
        case when has_inexact_dependent then '' when is_uncased then lower(dependent) else dependent end
    ) as join_key,
    case
        when head_token = dependent_token and case
            when is_gold then coalesce(head_first_char, dependent_first_char) is not null
            else head_position <> dependent_position
        end then head_token
    end as inner_token -- The token, if the relation is between two parts of one.
from relations
