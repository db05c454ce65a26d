-- Prepositions with their objects. One row is one node that is a preposition.
-- That is the dependent of an iobj, or a known preposition; one that has other uses must have a complement.
-- If a repeated preposition has no position, the file does not say which object is whose, so `object` is NULL.
-- Public: patterns
with links as (
    select * from linked_relation
),

as_dependent as (
    select
        corpus,
        sentence_id,
        dependent_node as node,
        min(dependent_word) as word,
        count(*) as attachments,
        bool_or(type = 'iobj') as is_argument
    from links
    where type <> 'det' and subtype is distinct from 'prt'
    group by corpus, sentence_id, dependent_node
),

roles as (
    select *, type in ('dobj', 'pcomp', 'xcomp') as is_complement from links
),

as_head as (
    select
        corpus,
        sentence_id,
        head_node as node,
        min(head_word) as word,
        bool_or(head_is_placed) as is_placed,
        bool_or(type = 'conj') as is_coordinator,
        -- "like" and "following" are verbs too.
        bool_or(type in ('ncsubj', 'aux') and (lower(head) = 'like' or head like '%ing')) as is_verb,
        count_if(is_complement) as complements,
        count(distinct case when is_complement then dependent_node end) as distinct_complements,
        min(case when is_complement then dependent_word end) as object,
        min(case when is_complement then dependent_node end) as object_node,
        min(case when is_complement then dependent_first end) as object_first,
        min(case when is_complement then dependent_last end) as object_last,
        list_sort(array_agg(distinct dependent_word) filter (where is_complement)) as objects
    from roles
    group by corpus, sentence_id, head_node
),

prepositions as (
    select
        corpus, sentence_id, node, object, object_node, object_first, object_last, objects, complements,
        coalesce(as_head.word, as_dependent.word) as preposition,
        distinct_complements = 1 and (is_placed or coalesce(attachments, 0) <= complements) as is_settled
    from as_head
    full join as_dependent using (corpus, sentence_id, node)
    left join known_preposition on lower(coalesce(as_head.word, as_dependent.word)) = known_preposition.preposition
    where (is_argument and is_coordinator is not true)
        or not has_other_uses or (has_other_uses and complements > 0 and not is_verb)
)

select
    corpus,
    sentence_id,
    node as preposition_node, -- Names the preposition in its sentence.
    preposition, -- The preposition as written.
    case when is_settled then object end as object, -- The object. NULL if there is none, or the file leaves it open.
    case when is_settled then object_node end as object_node, -- Names the object in its sentence.
    case when is_settled then object_first end as object_first, -- The position of the object's first token.
    case when is_settled then object_last end as object_last, -- The position of the object's last token.
    case when complements > 0 then objects end as possible_objects -- The words that the object is among.
from prepositions
