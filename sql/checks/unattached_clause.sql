-- A clause hangs only by its subject, which belongs to another part of the sentence.
-- One row is one such subject. A small clause under ccomp ("with sales doubling") and a free relative are written so.
with attachments as (
    select sentence_key, dependent_node, bool_or(type not like '%subj' and type not in ('ta', 'ccomp')) as is_attached
    from checked_relation
    group by all
),

-- Such a word is rightly an object in its own clause as well as a subject outside it.
modified_by_clause as (
    select sentence_key, head_node as dependent_node from checked_relation where type in ('xmod', 'cmod')
),

root_subjects as (
    select relation.*
    from checked_relation as relation
    anti join attachments on relation.sentence_key = attachments.sentence_key and head_node = attachments.dependent_node
    where type = 'ncsubj' and is_dependent_certain and head <> 'ellip' and lower(dependent) not like 'what%'
)

select
    'warning' as severity, corpus, run, sentence_id, file, max(line) as line,
    format(
        '{} depends on nothing, though its subject {} is attached elsewhere. Add the relation that attaches it.',
        arg_max(head_node, coalesce(head_position, line)), dependent_node
    ) as message
from root_subjects
join attachments using (sentence_key, dependent_node)
anti join modified_by_clause using (sentence_key, dependent_node)
group by sentence_key, corpus, run, sentence_id, file, dependent_node
having bool_or(is_attached) or min(head_node) <> max(head_node)
