-- A corpus's relations, prepared for matching. One row is one relation.
-- Each word has the range of text that stands for it, if the file places it, and any other spellings that do.
create macro gold_relation(corpus_name, scheme_name, term_match) as table
with referents as (
    from gold_referent(corpus_name, term_match)
),

-- Positions that were inferred serve queries, never scoring.
positioned as (
    select sentence_id from sentence where corpus = corpus_name and has_positions
),

given as not materialized (
    select relation.* replace (
        case when positioned.sentence_id is not null then head_position end as head_position,
        case when positioned.sentence_id is not null then dependent_position end as dependent_position
    )
    from relation
    left join positioned on relation.sentence_id = positioned.sentence_id
    where corpus = corpus_name
),

passives as (
    select sentence_id, list({'form': head, 'position': head_position}) as verbs
    from given
    where type = 'passive' and (select folds_passives from scheme where scheme = scheme_name)
    group by sentence_id
)

select
    given.sentence_id,
    relation_id,
    type,
    subtype,
    folded_initial_gr(type, initial_gr, head, head_position, passives.verbs) as initial_gr,
    head,
    text_offset(coalesce(heads.first_position, head_position), coalesce(head_first_char, 0)) as head_start,
    text_offset(coalesce(heads.last_position, head_position), head_last_char) as head_end,
    heads.words as head_words,
    dependent,
    text_offset(coalesce(dependents.first_position, dependent_position), coalesce(dependent_first_char, 0))
        as dependent_start,
    text_offset(coalesce(dependents.last_position, dependent_position), dependent_last_char) as dependent_end,
    dependents.words as dependent_words
from given
left join passives on given.sentence_id = passives.sentence_id
left join referents as heads
    on given.sentence_id = heads.sentence_id
    and coalesce(head_term, case when head = 'ellip' or head_first_char is not null then ':' || head_position end)
    = heads.name
left join referents as dependents
    on given.sentence_id = dependents.sentence_id
    and coalesce(
        dependent_term,
        case when dependent = 'ellip' or dependent_first_char is not null then ':' || dependent_position end
    ) = dependents.name
