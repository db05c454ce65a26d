-- The relations of a sentence fall into unconnected pieces.
-- One row is one such sentence. A term is one with its tokens, a token with its parts, and an ellipsis with its
-- antecedent; a word without a position is one with every word spelt like it.
with recursive ties as (
    select sentence_key, head_node as one, dependent_node as other from checked_relation where dependent is not null
    union all
    select sentence_key, node, coalesce('*' || term_id || '*', ' ' || position)
    from checked_mention
    where form = 'ellip' or first_char is not null
    union all
    select sentence_key, mention.node, coalesce('*' || token.term_id || '*', ' ' || position)
    from checked_mention as mention
    join checked_token as token using (sentence_key, position)
    where token.term_id is not null or sentence_key in (
        select sentence_key from checked_mention where node like 'ellip=%' or first_char is not null
    )
    union all
    select sentence_key, node, form
    from checked_mention
    semi join (from checked_mention where position is null and term_id is null) using (sentence_key, form)
    where node <> form
),

edges as materialized (
    select sentence_key, unnest([one, other]) as node, unnest([other, one]) as neighbour
    from ties
    where one <> other
),

reached as (
    select sentence_key, min(node) as node from edges group by sentence_key
    union
    select sentence_key, neighbour from reached join edges using (sentence_key, node)
),

sides as (
    select
        relation.sentence_key, corpus, run, sentence_id, file,
        reached.node is null as is_unreached,
        count(*) as size,
        min(line) as line,
        min({'id': relation_id, 'head': head_node, 'dependent': dependent_node}) as example
    from checked_relation as relation
    left join reached on relation.sentence_key = reached.sentence_key and head_node = reached.node
    where head_node <> dependent_node
    group by all
)

select
    'warning' as severity, corpus, run, sentence_id, file, arg_min(line, (size, -line, is_unreached)) as line,
    format(
        'Nothing connects {} with {}. Add the relation that joins their parts of the sentence.',
        arg_min(example.head, (size, -line, is_unreached)),
        arg_max(example.head, (size, -line, is_unreached))
    ) as message
from sides
group by sentence_key, corpus, run, sentence_id, file
having count(*) > 1
