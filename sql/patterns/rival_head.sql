-- The other words that a prepositional phrase could be attached to. One row is one phrase and rival.
-- In "put the cat on the mat in the hall", put, cat and mat form a chain of objects that ends at "in". The rivals are
-- the words up to two links from the phrase's head along such a chain. Only words with a known position take part.
-- Public: patterns
with phrases as (
    select *, coalesce(preposition_position, object_first) as phrase_start from prepositional_phrase
),

-- From a word to a later object, directly or through a preposition.
steps as (
    select
        corpus, sentence_id, head_node as upper_node, head_word as upper_word,
        dependent_node as lower_node, dependent_word as lower_word, dependent_last as lower_last
    from linked_relation
    anti join known_preposition on lower(head) = preposition
    where type in ('dobj', 'obj2', 'xcomp') and head_last < dependent_first
    union all
    select corpus, sentence_id, head_node, head, object_node, object, object_last
    from phrases
    where head_last < object_first and type <> 'conj'
),

one_up as (
    select phrases.corpus, phrases.sentence_id, relation_id, upper_node as node, upper_word as rival
    from phrases
    join steps on phrases.corpus = steps.corpus and phrases.sentence_id = steps.sentence_id and head_node = lower_node
    where head_last < phrase_start
),

two_up as (
    select one_up.corpus, one_up.sentence_id, relation_id, upper_word as rival
    from one_up
    join steps on one_up.corpus = steps.corpus and one_up.sentence_id = steps.sentence_id and node = lower_node
),

-- Going down, only the last object before the phrase is still open to it.
one_down as (
    select
        phrases.corpus, phrases.sentence_id, relation_id, phrase_start,
        arg_max(lower_node, lower_last) as node, arg_max(lower_word, lower_last) as rival
    from phrases
    join steps on phrases.corpus = steps.corpus and phrases.sentence_id = steps.sentence_id and head_node = upper_node
    where lower_last < phrase_start
    group by phrases.corpus, phrases.sentence_id, relation_id, phrase_start
),

two_down as (
    select one_down.corpus, one_down.sentence_id, relation_id, arg_max(lower_word, lower_last) as rival
    from one_down
    join steps on one_down.corpus = steps.corpus and one_down.sentence_id = steps.sentence_id and node = upper_node
    where lower_last < phrase_start
    group by one_down.corpus, one_down.sentence_id, relation_id
)

select
    corpus,
    sentence_id,
    relation_id, -- The relation that attaches the phrase.
    rival -- The word or term that could be its head instead.
from one_up
union
select corpus, sentence_id, relation_id, rival from two_up
union
select corpus, sentence_id, relation_id, rival from one_down
union
select corpus, sentence_id, relation_id, rival from two_down
