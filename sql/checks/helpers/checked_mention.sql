-- The words that relations name. One row is the head or the dependent of one relation.
select
    sentence_key,
    corpus,
    run,
    sentence_id,
    file,
    line,
    type,
    unnest(['head', 'dependent']) as slot,
    unnest([head_node, dependent_node]) as node, -- The word or term as relations write it. NULL for an empty slot.
    unnest([head, dependent]) as form,
    unnest([head_position, dependent_position]) as position,
    unnest([head_term, dependent_term]) as term_id,
    unnest([head_first_char, dependent_first_char]) as first_char,
    unnest([head_last_char, dependent_last_char]) as last_char
from checked_relation
