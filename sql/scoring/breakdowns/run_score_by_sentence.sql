-- A run's counts for each sentence. They add up to its totals. One row is one of gold's sentences.
-- Public: scores
create macro run_score_by_sentence(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[], ceilings := []::varchar[]
) as table
with counts as (
    select sentence_id, gold, system, matched, status
    from outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
    union all by name
    select sentence_id, ordinal, 0 as gold, 0 as system, 0 as matched
    from sentence
    where corpus = corpus_name and sentence_id not in (select unnest(left_out::varchar[]))
)

select
    sentence_id as sentence, -- The sentence's id.
    sentence_id,
    sum(gold)::bigint as gold,
    sum(system)::bigint as system,
    sum(matched)::bigint as matched,
    count(*) filter (status = 'unscored') as unscored,
    max(ordinal) as sort_key,
    unnest(ratios(sum(gold), sum(system), sum(matched), sum(matched)))
from counts
group by sentence_id
