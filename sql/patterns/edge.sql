-- The relations of corpora and runs alike, as `search` reads them. Two share a word when they share a node.
-- One row is one relation of a corpus, where `run` is NULL, or of a run's paired sentence.
-- Public: patterns
select
    corpus, run, sentence_id, system_ordinal, relation_id, type, subtype, initial_gr,
    head,
    head_position,
    run_node(written_word(head, head_position, head_term, head_first_char, head_last_char), system_ordinal)
        as head_node,
    head_term is not null or head_position is not null as head_is_placed,
    dependent,
    dependent_position,
    run_node(
        written_word(dependent, dependent_position, dependent_term, dependent_first_char, dependent_last_char),
        system_ordinal
    ) as dependent_node,
    dependent_term is not null or dependent_position is not null as dependent_is_placed
from (from relation union all by name from system_output where sentence_id is not null)
