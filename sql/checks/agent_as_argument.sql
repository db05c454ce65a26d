-- The "by" of a passive is an iobj, though WSJ-GR makes it an ncmod.
-- One row is one such relation.
with passives as (
    select sentence_key, head_node from checked_relation where type = 'passive' or initial_gr = 'obj'
)

select
    'warning' as severity, corpus, run, sentence_id, file, line,
    format('{} is the iobj of the passive {}. Make it an ncmod.', dependent_node, head_node) as message
from checked_relation
semi join passives using (sentence_key, head_node)
where type = 'iobj' and lower(dependent) = 'by' and is_head_certain
