-- A passive verb's subject is not marked obj, or a subject is marked obj and its verb is not passive.
-- One row is one such subject. A coordinator counts as passive if one of its conjuncts is.
with passives as (
    select sentence_key, head_node from checked_relation where type = 'passive'
),

passive_heads as (
    from passives
    union all
    select sentence_key, conjunct.head_node
    from checked_relation as conjunct
    semi join passives on conjunct.sentence_key = passives.sentence_key and dependent_node = passives.head_node
    where type = 'conj'
)

select
    'warning' as severity, corpus, run, sentence_id, file, line,
    format(
        '{0} is passive, but its subject {1} is not marked obj. Mark it, or remove (passive {0}).',
        head_node, dependent_node
    ) as message
from checked_relation
semi join passives using (sentence_key, head_node)
where type = 'ncsubj' and initial_gr is null and is_head_certain
union all
select
    'warning', corpus, run, sentence_id, file, line,
    format(
        'The subject {1} is marked obj, but {0} is not passive. Add (passive {0}), or remove obj.',
        head_node, dependent_node
    )
from checked_relation
anti join passive_heads using (sentence_key, head_node)
where type = 'ncsubj' and initial_gr = 'obj'
