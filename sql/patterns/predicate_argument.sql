-- Predicate-argument triples, with passives undone and coordination distributed.
-- One row is one (predicate, role, argument). A passive's subject is its object, and the object of its "by" is its
-- subject, though GRs cannot tell an agent from the amount in "was cut by half".
-- Public: patterns
with voiced as (
    select
        *,
        count_if(type = 'passive' or initial_gr = 'obj') over predicate > 0 as has_passive,
        -- A repeated verb may be passive once and active once; only its subjects' initial_gr then tells them apart.
        not head_is_placed and count_if(initial_gr = 'obj') over predicate > 0
        and count_if(type = 'ncsubj' and initial_gr is null) over predicate > 0 as has_both_voices
    from distributed_relation
    window predicate as (partition by corpus, sentence_id, head_node)
),

prepositions as (
    select * from preposition_object
),

roles as (
    select
        voiced.*,
        case
            when type in ('subj', 'ncsubj', 'xsubj', 'csubj') then case
                when initial_gr = 'obj' then 'object'
                when initial_gr is null and has_passive and has_both_voices is not true then 'object'
                else 'subject'
            end
            when type in ('iobj', 'ncmod') and has_passive and lower(objects.preposition) = 'by' then 'subject'
            when type = 'dobj' then 'object'
            when type = 'obj2' then 'second object'
            when type in ('iobj', 'pcomp') then 'oblique'
            -- A subordinator heads its clause, but is no predicate.
            when type in ('xcomp', 'ccomp') and lower(head) not in (
                'after', 'although', 'as', 'because', 'before', 'how', 'if', 'once', 'since', 'so', 'than', 'that',
                'though', 'unless', 'until', 'when', 'where', 'whereas', 'whether', 'while', 'why'
            ) then 'complement'
        end as role,
        objects.preposition,
        objects.object,
        objects.object_node
    from voiced
    left join prepositions as objects
        on voiced.corpus = objects.corpus and voiced.sentence_id = objects.sentence_id
        and dependent_node = objects.preposition_node
    anti join prepositions as heads
        on voiced.corpus = heads.corpus and voiced.sentence_id = heads.sentence_id
        and head_node = heads.preposition_node
)

select
    roles.corpus,
    roles.sentence_id,
    head as predicate, -- A verb, or a noun or adjective that has arguments.
    role, -- subject, object, second object, oblique or complement, as in the active voice.
    case
        when preposition is null then dependent else coalesce(conjunct, object)
    end as argument, -- The word or term in that role. NULL if the file leaves a preposition's object open.
    lower(preposition) as preposition, -- The preposition that marks the argument, in lower case.
    case
        when has_both_voices is not true then coalesce(has_passive, false)
        when initial_gr = 'obj' then true
        when role = 'subject' then preposition is not null
    end as is_passive, -- Whether the predicate is written as a passive. NULL if a repeated verb leaves that open.
    relation_id,
    head_node as predicate_node, -- Names the predicate in its sentence.
    head_is_placed as predicate_is_placed, -- Whether that node is one occurrence.
    line,
    case
        when preposition is null then dependent_node else coalesce(conjunct_node, object_node)
    end as argument_node -- Names the argument in its sentence. It joins `edge_word.node`.
from roles
left join innermost_conjunct as conjuncts
    on roles.corpus = conjuncts.corpus and roles.sentence_id = conjuncts.sentence_id and object_node = coordinator_node
where role is not null
