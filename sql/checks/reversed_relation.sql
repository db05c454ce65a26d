-- Word order suggests that a relation's head and dependent have changed places.
-- One row is one determiner, auxiliary or possessor after its head, one object before it, or one verb that stands as
-- the subject or modifier of its neighbour. A word may precede its head in a clause that modifies it.
with roles as (
    select
        sentence_key,
        head_node as dependent_node,
        bool_or(type in ('xmod', 'cmod', 'ta')) as has_clause,
        bool_or(type in ('aux', 'passive', 'ncsubj')) as is_verb,
        bool_or(type in ('dobj', 'xcomp', 'ccomp')) as has_complement
    from checked_relation
    group by all
),

prepositions as (
    select sentence_key, dependent_node as head_node, true as is_under_preposition
    from roles
    where has_complement and not is_verb
)

select
    'warning' as severity, corpus, run, sentence_id, file, line,
    format(
        'In {} the dependent {} its head. Check that the head is written first.',
        written_relation(type, subtype, head_node, dependent_node, initial_gr),
        case when dependent_rank > head_rank then 'follows' else 'precedes' end
    ) as message
from checked_pair
left join roles using (sentence_key, dependent_node)
left join prepositions using (sentence_key, head_node)
where case
    when type in ('det', 'aux') or subtype = 'poss' then dependent_rank > head_rank
    when type in ('dobj', 'obj2', 'iobj', 'pcomp') or type = 'xcomp' and (subtype = 'to' or is_verb)
        then dependent_rank < head_rank and (has_clause is not true or is_verb)
        and not regexp_matches(lower(dependent), '^(wh|how$|that$)')
    when type = 'ncsubj'
        then dependent_rank > head_rank and initial_gr is distinct from 'inv' and (is_verb or has_complement)
    when type = 'ncmod' then dependent_rank < head_rank and is_verb and is_under_preposition
end
