-- "A", "an" or "the" is an ncmod rather than a det.
-- One row is one such relation. "$5 a share", "vitamin A", "a few", "a dozen" and "the more" pass.
with prepositions as (
    select sentence_key, head_node as dependent_node from checked_relation where type = 'dobj'
)

select
    'warning' as severity, corpus, run, sentence_id, file, line,
    format('The article {} is an ncmod of {}. Make it the det of its noun.', dependent_node, head_node) as message
from checked_relation
anti join prepositions using (sentence_key, dependent_node)
where type = 'ncmod' and coalesce(subtype, 'num') = 'num'
    and (dependent in ('a', 'an', 'the', 'An', 'The') or dependent = 'A' and dependent_position = 1)
    and (dependent_position > head_position) is not true
    and lower(head) not in (select lemma from lexicon where class in ('quantifier', 'degree'))
    and not regexp_matches(lower(head), '^(dozen|hundred|thousand|.*illion|half|third|quarter)$')
