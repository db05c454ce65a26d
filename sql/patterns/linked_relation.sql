-- Relations whose words can be joined and ordered. One row is one relation of a corpus.
-- Two relations of a sentence share a word when they share a node. Where a file has no positions, the occurrences of
-- a repeated word share one node, which is not placed.
-- Public: patterns
select
    corpus, sentence_id, relation_id, type, subtype, head, dependent, initial_gr,
    head_position, dependent_position, head_term, dependent_term,
    head_first_char, head_last_char, dependent_first_char, dependent_last_char, rule, line,
    written_word(
        head, head_position, head_term, head_first_char, head_last_char
    ) as head_node, -- Names the head in its sentence.
    case when head = 'ellip' then head_spelling else head end as head_word, -- The head, or a linked ellip's antecedent.
    head_term is not null or head_position is not null as head_is_placed, -- Whether the node is one occurrence.
    case when head <> 'ellip' then head_first_token end
        as head_first, -- The position of the head's first token. NULL if it is elided or not placed.
    case when head <> 'ellip' then head_token end as head_last, -- The position of the head's last token.
    written_word(
        dependent, dependent_position, dependent_term, dependent_first_char, dependent_last_char
    ) as dependent_node, -- Names the dependent in its sentence.
    case when dependent = 'ellip' then dependent_spelling else dependent end as dependent_word, -- As for the head.
    dependent_term is not null or dependent_position is not null as dependent_is_placed, -- As for the head.
    case when dependent <> 'ellip' then dependent_first_token end as dependent_first, -- As for the head.
    case when dependent <> 'ellip' then dependent_token end as dependent_last -- As for the head.
from resolved_gold
