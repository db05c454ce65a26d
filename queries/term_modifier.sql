-- Modifiers of a term that may belong to its first word, as "very" does in "very short half life".
-- One row is one modifier that stands just before a term. `attached_to` says whether the corpus gives it to the whole
-- term or to the first word. Those on the whole term come first, and first among them adverbs, which seldom modify
-- a noun. `precedents` counts the times that the same modifier has the first word as its head, in any loaded corpus.
-- $corpus = NULL: the corpus, if not all.
with modifiers as (
    select * from linked_relation where type = 'ncmod' and subtype is null
),

terms as (
    select corpus, sentence_id, term_id, form, first_position, split_part(form, ' ', 1) as first_word
    from term
    where last_position > first_position and corpus = coalesce($corpus, corpus)
),

pairs as (
    select lower(head) as first_word, lower(dependent) as modifier, count(*) as uses
    from modifiers
    group by lower(head), lower(dependent)
),

candidates as (
    select
        terms.corpus,
        terms.sentence_id,
        relation_id,
        dependent as modifier,
        form as term,
        first_word,
        case when head_term is null then 'first word' else 'term' end as attached_to,
        regexp_matches(
            lower(dependent), '^(more|most|less|least|very|well|quite|rather|too|almost|even|not|non-?|.{3,}ly)$'
        ) and lower(dependent) not in ('early', 'family') as is_adverb,
        line
    from terms
    join modifiers
        on terms.corpus = modifiers.corpus and terms.sentence_id = modifiers.sentence_id
        and first_position = head_first and first_position - 1 = dependent_last
    where head_term is null or head_term = term_id
)

select
    corpus, sentence_id, candidates.modifier, term, candidates.first_word, attached_to, is_adverb,
    coalesce(uses, 0) - case when attached_to = 'term' then 0 else 1 end as precedents,
    candidates.line,
    text
from candidates
join sentence using (corpus, sentence_id)
left join pairs on lower(candidates.first_word) = pairs.first_word and lower(candidates.modifier) = pairs.modifier
order by attached_to desc, is_adverb desc, precedents desc, corpus, ordinal, relation_id
