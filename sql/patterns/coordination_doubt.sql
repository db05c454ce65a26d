-- Where a coordination has an elided conjunct, or could be read in two ways. One row is one relation in doubt.
-- Public: patterns
with links as (
    select * from linked_relation
),

conjuncts as (
    select
        *,
        min(conjunct_first) over coordination as first_start,
        max(conjunct_first) over coordination as last_start,
        count(conjunct_first) over coordination = count(*) over coordination as is_ordered
    from direct_conjunct
    window coordination as (partition by corpus, sentence_id, coordinator_node)
),

coordinators as (
    select distinct corpus, sentence_id, head_node as coordinator_node, head as coordinator
    from links
    where type = 'conj'
),

-- Determiners are here only as a sign that a conjunct stands alone.
modifiers as (
    select
        links.*,
        preposition is not null or dependent_first > head_last as follows
    from links
    left join preposition_object as objects
        on links.corpus = objects.corpus and links.sentence_id = objects.sentence_id
        and dependent_node = preposition_node
    where type in ('ncmod', 'iobj', 'det') and coalesce(subtype, 'poss') = 'poss'
        and lower(dependent) not in ('both', 'either', 'neither')
),

of_conjuncts as (
    select modifiers.*, coordinator_node, is_ordered, first_start, last_start
    from modifiers
    join conjuncts
        on modifiers.corpus = conjuncts.corpus and modifiers.sentence_id = conjuncts.sentence_id
        and head_node = conjunct_node
    -- A verb's modifiers are seldom in doubt.
    anti join links as verbs
        on modifiers.corpus = verbs.corpus and modifiers.sentence_id = verbs.sentence_id
        and conjunct_node = verbs.head_node and verbs.type in ('ncsubj', 'aux', 'passive', 'dobj')
    -- Where another conjunct has its own modifier on that side, this one is not shared.
    window side as (partition by modifiers.corpus, modifiers.sentence_id, coordinator_node, follows)
    qualify min(conjunct_node) over side = max(conjunct_node) over side
),

doubts as (
    select
        corpus, sentence_id, relation_id, line, head_node as coordinator_node, 'ellipsis' as kind,
        dependent_word as word, case when dependent_is_placed then 'distributive' end as reading
    from links
    where type = 'conj' and dependent = 'ellip'
    union all
    select corpus, sentence_id, relation_id, line, dependent_node, 'shared head', head_word, 'collective'
    from modifiers
    where type = 'ncmod' and not follows
    union all
    select corpus, sentence_id, relation_id, line, head_node, 'wide modifier', dependent_word, 'shared'
    from modifiers
    where type <> 'det'
    union all
    select corpus, sentence_id, relation_id, line, coordinator_node, 'narrow modifier', dependent_word, 'not shared'
    from of_conjuncts
    where type <> 'det' and is_ordered
        and head_first = case follows when true then last_start when false then first_start end
)

select
    corpus,
    sentence_id,
    kind, -- ellipsis, shared head, wide modifier or narrow modifier.
    coordinator, -- The coordinator as written.
    coordinator_node,
    word, -- The elided word, the shared head or the modifier.
    reading, -- What the relations say: distributive, collective, shared or not shared. NULL for an unlinked ellip.
    relation_id,
    line
from doubts
join coordinators using (corpus, sentence_id, coordinator_node)
