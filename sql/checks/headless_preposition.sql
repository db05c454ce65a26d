-- A preposition with an object depends on nothing.
-- One row is one such preposition. One that opens its sentence may head a title or a fragment, and passes.
with attached as (
    select sentence_key, dependent_node as head_node from checked_relation
)

select
    'warning' as severity, corpus, run, sentence_id, file, min(line) as line,
    format('The preposition {} has no head. Make it the dependent of the word that it goes with.', head_node) as message
from checked_relation
anti join attached using (sentence_key, head_node)
where type = 'dobj' and is_plain_preposition(head) and head = lower(head) and head_position is distinct from 1
group by sentence_key, corpus, run, sentence_id, file, head_node
