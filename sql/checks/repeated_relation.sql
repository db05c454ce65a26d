-- The same relation is written twice between the same two words.
-- One row is one such relation. Words that have no position and occur twice may be different words, and pass.
select
    'warning' as severity, corpus, run, sentence_id, file, max(line) as line,
    format(
        '{} is written {} times. Keep one.',
        written_relation(type, subtype, head_node, dependent_node, initial_gr), count(*)
    ) as message
from checked_relation
where is_head_certain and (is_dependent_certain or dependent is null)
group by sentence_key, corpus, run, sentence_id, file, type, subtype, head_node, dependent_node, initial_gr
having count(*) > 1
