-- Prepositional phrases as (head, preposition, object). One row is one relation that attaches a preposition.
-- Where a repeated preposition has no position, `object` is NULL and `possible_objects` has the candidates.
-- Public: patterns
select
    links.corpus,
    links.sentence_id,
    head_word as head, -- The word or term that the phrase is attached to.
    preposition,
    object,
    type, -- How it is attached: iobj as an argument, ncmod as a modifier, conj as a conjunct, and so on.
    possible_objects,
    relation_id,
    head_node,
    head_is_placed,
    head_first,
    head_last,
    preposition_node,
    dependent_first as preposition_position, -- The preposition's position. NULL if it is not placed.
    object_node,
    object_first,
    object_last,
    line
from linked_relation as links
join preposition_object as objects
    on links.corpus = objects.corpus and links.sentence_id = objects.sentence_id and dependent_node = preposition_node
-- A clause that the same spelling opens, as "after" may, is no PP; nor is a particle.
where type not in ('cmod', 'det', 'aux') and subtype is distinct from 'prt'
