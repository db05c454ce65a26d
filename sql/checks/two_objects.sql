-- A word has more than one direct object.
-- One row is one such word.
select
    'warning' as severity, corpus, run, sentence_id, file, max(line) as line,
    format(
        '{} has the direct objects {} and {}. Keep one, or make the second obj2.',
        head_node, min(dependent_node), max(dependent_node)
    ) as message
from checked_relation
where type = 'dobj' and is_head_certain
group by sentence_key, corpus, run, sentence_id, file, head_node
having min(dependent_node) <> max(dependent_node)
