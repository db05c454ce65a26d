-- The relations that checks read, as edges between named nodes. One row is one relation of a corpus or run.
-- Without positions, all occurrences of a word are one node. That can hide a gap but never make one, so a check for
-- something missing may use every node, while a check for something extra must keep to those that are certain.
-- Public: checks
with relations as (
    select sentence_key, run, has_positions, sentence.file, relation.*
    from relation
    join checked_sentence as sentence using (corpus, sentence_id)
    where run is null
    union all by name
    select
        sentence_key, sentence.sentence_id, has_positions, sentence.file,
        output.* exclude (sentence_id, system_ordinal)
    from system_output as output
    join checked_sentence as sentence
        on output.corpus = sentence.corpus and output.run = sentence.run and output.system_ordinal = sentence.ordinal
)

select
    * exclude (has_positions, rule),
    written_word(head, case when has_positions then head_position end, head_term, head_first_char, head_last_char)
        as head_node, -- The head as written, with its position if the file gives positions.
    written_word(
        dependent, case when has_positions then dependent_position end, dependent_term,
        dependent_first_char, dependent_last_char
    ) as dependent_node, -- The dependent as written, as for the head.
    head <> 'ellip' and (head_position is not null or head_term is not null)
        as is_head_certain, -- Whether the head can be only one word or term of the sentence.
    dependent <> 'ellip' and (dependent_position is not null or dependent_term is not null)
        as is_dependent_certain -- The same for the dependent.
from relations
