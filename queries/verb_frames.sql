-- The subcategorisation frames of each verb, with counts and an example.
-- One row is one verb form and frame in a corpus, ignoring case. A frame lists the complements, with passives undone
-- and shared ones distributed. GRs carry no tags, so a verb is a word with a subject, an object, an auxiliary or a
-- passive line, which takes in some adjectives. A repeated verb with no position is left out: its frames would merge.
-- $corpus = NULL: the corpus, if not all.
-- $verb = *: the verb; * stands for any text, as in induc*.
with links as (
    select *
    from distributed_relation
    -- A token is left without its position only if it is repeated.
    anti join (select corpus, sentence_id, form as head_node from token) using (corpus, sentence_id, head_node)
    where corpus = coalesce($corpus, corpus) and fits_pattern(head, $verb) and head <> 'ellip'
),

slots as (
    select
        links.corpus,
        links.sentence_id,
        head_node,
        head_is_placed,
        lower(head) as verb,
        type,
        relation_id,
        type = 'passive' or initial_gr = 'obj' as is_passive,
        case
            when type in ('iobj', 'pcomp') then type || ':' || lower(dependent)
            when type in ('xcomp', 'ccomp') then concat_ws(':', type, lower(subtype))
            when type = 'ncmod' and subtype = 'prt' then 'prt:' || lower(dependent)
            when type in ('dobj', 'obj2') then type
            when type = 'passive' or initial_gr = 'obj' then 'dobj'
        end as slot
    from links
    anti join preposition_object as prepositions
        on links.corpus = prepositions.corpus and links.sentence_id = prepositions.sentence_id
        and head_node = preposition_node
    anti join relation as conjuncts
        on links.corpus = conjuncts.corpus and links.sentence_id = conjuncts.sentence_id
        and links.head = conjuncts.head and conjuncts.type = 'conj'
),

uses as (
    select
        corpus,
        sentence_id,
        verb,
        bool_or(is_passive) as is_passive,
        coalesce(nullif(array_to_string(list_sort(list_distinct(array_agg(slot))), ' '), ''), 'none') as frame
    from slots
    group by corpus, sentence_id, head_node, verb
    having bool_or(type in ('ncsubj', 'xsubj', 'csubj', 'dobj', 'aux', 'passive'))
        -- Without tokens, a second subject is the only sign of a second occurrence.
        and (bool_or(head_is_placed) or count(distinct case when type = 'ncsubj' then relation_id end) < 2)
)

select
    corpus,
    conversion_version is not null as converted,
    verb,
    frame,
    count(*) as uses,
    count(case when is_passive then 1 end) as passives,
    arg_min(sentence_id, ordinal) as sentence_id,
    arg_min(text, ordinal) as text
from uses
join sentence using (corpus, sentence_id)
join corpus using (corpus)
group by corpus, conversion_version, verb, frame
order by verb, corpus, uses desc, frame
