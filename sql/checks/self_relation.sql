-- A relation goes from a word to itself.
-- One row is one such relation. A word that has no position and occurs twice may be two words, and passes.
select
    'error' as severity, corpus, run, sentence_id, file, line,
    format('{} relates {} to itself. Correct its head or its dependent.', type, head_node) as message
from checked_relation
where head_node = dependent_node and is_head_certain
