-- Who does what to whom, with passives undone and coordination distributed.
-- One row is one (subject, predicate, object). A repeated predicate with no position gets no subject, since the file
-- does not say whose it is.
-- Public: patterns
with arguments as (
    select * from predicate_argument where role in ('subject', 'object')
),

subjects as (
    select *
    from arguments
    -- A token is left without its position only if it is repeated.
    anti join token
        on arguments.corpus = token.corpus and arguments.sentence_id = token.sentence_id and predicate_node = form
    where role = 'subject'
    -- Without tokens, a second subject is the only sign of a second occurrence.
    window same_predicate as (partition by corpus, sentence_id, predicate_node)
    qualify predicate_is_placed or min(relation_id) over same_predicate = max(relation_id) over same_predicate
)

select
    objects.corpus,
    objects.sentence_id,
    subjects.argument as subject, -- The subject in the active voice. NULL if there is none, or the file leaves it open.
    objects.predicate,
    objects.argument as object, -- The direct object in the active voice.
    objects.is_passive,
    objects.line
from arguments as objects
left join subjects
    on objects.corpus = subjects.corpus and objects.sentence_id = subjects.sentence_id
    and objects.predicate_node = subjects.predicate_node
where objects.role = 'object'
