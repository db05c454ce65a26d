-- A determiner or auxiliary is the head of a relation, which belongs on its noun or verb.
-- One row is one such relation. A coordinator, a particle ("have to") and a modified quantifier ("almost all") pass.
with function_words as (
    select sentence_key, dependent_node as head_node, min(type) as role, min(head_node) as owner
    from checked_relation
    where type in ('det', 'aux') and is_dependent_certain and head_node <> dependent_node
    group by sentence_key, dependent_node
)

select
    'warning' as severity, corpus, run, sentence_id, file, line,
    format(
        '{} is the {} of {}, yet heads {}. Move that relation to the word it belongs to.',
        head_node, role, owner, written_relation(type, subtype, head_node, dependent_node, initial_gr)
    ) as message
from checked_relation
join function_words using (sentence_key, head_node)
where head_node is distinct from dependent_node and type <> 'conj' and subtype is distinct from 'prt'
    and (type <> 'ncmod' or role = 'aux' or lower(head) in ('the', 'a', 'an'))
