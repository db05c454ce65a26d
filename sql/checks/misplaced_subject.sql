-- A subject is given to a preposition, to a noun, or to both a coordinator and its conjunct.
-- One row is one such subject. A predicate ("consider it a success", "keep it in place") may have one.
with roles as (
    select
        sentence_key,
        dependent_node as head_node,
        bool_or(type in ('xcomp', 'ccomp', 'xmod', 'cmod')) as is_predicate,
        bool_or(type in ('ncsubj', 'dobj', 'obj2')) as is_argument
    from checked_relation
    where head_node <> dependent_node
    group by all
),

nouns as (
    select distinct sentence_key, head_node, true as is_noun from checked_relation where type = 'det'
),

subjects as (
    from checked_relation where type = 'ncsubj' and is_head_certain
),

conjunct_subjects as (
    select distinct conjunct.sentence_key, conjunct.head_node, subjects.dependent_node, true as is_repeated
    from checked_relation as conjunct
    join subjects on conjunct.sentence_key = subjects.sentence_key and conjunct.dependent_node = subjects.head_node
    where conjunct.type = 'conj' and subjects.is_dependent_certain
)

select
    'warning' as severity, corpus, run, sentence_id, file, line,
    format(
        '{} is the subject of {}, {}',
        dependent_node, head_node,
        case
            when is_repeated then 'and also of its conjunct. Keep one.'
            else 'which is no verb. Move it to the verb, or reverse it.'
        end
    ) as message
from subjects
left join roles using (sentence_key, head_node)
left join nouns using (sentence_key, head_node)
left join conjunct_subjects using (sentence_key, head_node, dependent_node)
where is_repeated or (is_noun or is_argument or is_plain_preposition(head)) and is_predicate is not true
