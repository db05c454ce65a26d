-- A word has more than one subject.
-- One row is one such word. A clausal or inverted subject may stand beside "it" or "there".
select
    'warning' as severity, corpus, run, sentence_id, file, max(line) as line,
    format(
        '{} has the subjects {} and {}. Keep one; if they are coordinated, the subject is the coordinator.',
        head_node, min(dependent_node), max(dependent_node)
    ) as message
from checked_relation
where type like '%subj' and is_head_certain
group by sentence_key, corpus, run, sentence_id, file, head_node
having min(dependent_node) <> max(dependent_node)
    and not (
        count(*) = 2 and bool_or(lower(dependent) in ('it', 'there'))
        and bool_or(type <> 'ncsubj' or initial_gr is not distinct from 'inv')
    )
