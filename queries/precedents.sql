-- How every loaded corpus relates a pair of words, in either direction.
-- One row is one way of relating them in one corpus, with its count and first example. A link through a preposition
-- counts, and so does "no relation", where a sentence has both words and no link. The last word of a term stands for
-- the term. Case is ignored, and * stands for any text.
-- $first: one word or term.
-- $second = NULL: the other, if not any.
with links as (
    select
        corpus, sentence_id, concat_ws(' ', type, subtype) as relation, head_word as head, dependent_word as dependent
    from linked_relation
    where dependent is not null
    union all
    select corpus, sentence_id, type || ' through ' || lower(preposition), head, object
    from prepositional_phrase
    where object is not null
),

sided as (
    select
        *,
        fits_pattern(head, $first) or fits_pattern(head, '* ' || $first) as head_is_first,
        fits_pattern(head, $second) or fits_pattern(head, '* ' || $second) as head_is_second,
        fits_pattern(dependent, $first) or fits_pattern(dependent, '* ' || $first) as dependent_is_first,
        fits_pattern(dependent, $second) or fits_pattern(dependent, '* ' || $second) as dependent_is_second
    from links
),

cases as (
    select corpus, sentence_id, relation, lower(head) as head, lower(dependent) as dependent
    from sided
    where (head_is_first and dependent_is_second) or (head_is_second and dependent_is_first)
    union all
    select corpus, sentence_id, 'no relation', null, null
    from sided
    where $second is not null and lower($first) <> lower($second)
    group by corpus, sentence_id
    having bool_or(head_is_first or dependent_is_first) and bool_or(head_is_second or dependent_is_second)
        and not bool_or((head_is_first and dependent_is_second) or (head_is_second and dependent_is_first))
)

select
    corpus,
    conversion_version is not null as converted,
    relation,
    head,
    dependent,
    count(*) as uses,
    arg_min(sentence_id, ordinal) as sentence_id,
    arg_min(text, ordinal) as text
from cases
join sentence using (corpus, sentence_id)
join corpus using (corpus)
group by corpus, conversion_version, relation, head, dependent
order by converted, corpus, uses desc, relation, head, dependent
