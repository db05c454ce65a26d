-- Relations whose words can be joined and ordered. One row is one relation of a corpus.
-- Two relations of a sentence share a word when they share a node. Where a file has no positions, the occurrences of
-- a repeated word share one node, which is not placed.
-- Public: patterns
with spans as (
    select
        corpus,
        sentence_id,
        term_id,
        min(form) as form,
        min(first_position) as first_position,
        min(last_position) as last_position
    from term
    group by corpus, sentence_id, term_id
)

select
    relation.*,
    written_word(
        head, head_position, head_term, head_first_char, head_last_char
    ) as head_node, -- Names the head in its sentence.
    coalesce(heads.form, head_copies.form, head) as head_word, -- The head, or the antecedent of a linked ellip.
    head_term is not null or head_position is not null as head_is_placed, -- Whether the node is one occurrence.
    case
        when head <> 'ellip' then coalesce(heads.first_position, head_position)
    end as head_first, -- The position of the head's first token. NULL if it is elided or not placed.
    case
        when head <> 'ellip' then coalesce(heads.last_position, head_position)
    end as head_last, -- The position of the head's last token.
    written_word(
        dependent, dependent_position, dependent_term, dependent_first_char, dependent_last_char
    ) as dependent_node, -- Names the dependent in its sentence.
    coalesce(
        dependents.form, dependent_copies.form, dependent
    ) as dependent_word, -- The dependent, or the antecedent of a linked ellip.
    dependent_term is not null or dependent_position is not null as dependent_is_placed, -- As for the head.
    case
        when dependent <> 'ellip' then coalesce(dependents.first_position, dependent_position)
    end as dependent_first, -- The position of the dependent's first token. NULL if it is elided or not placed.
    case
        when dependent <> 'ellip' then coalesce(dependents.last_position, dependent_position)
    end as dependent_last -- The position of the dependent's last token.
from relation
left join spans as heads
    on relation.corpus = heads.corpus and relation.sentence_id = heads.sentence_id and head_term = heads.term_id
left join spans as dependents
    on relation.corpus = dependents.corpus and relation.sentence_id = dependents.sentence_id
    and dependent_term = dependents.term_id
left join token as head_copies
    on relation.corpus = head_copies.corpus and relation.sentence_id = head_copies.sentence_id
    and case when head = 'ellip' then head_position end = head_copies.position
left join token as dependent_copies
    on relation.corpus = dependent_copies.corpus and relation.sentence_id = dependent_copies.sentence_id
    and case when dependent = 'ellip' then dependent_position end = dependent_copies.position
