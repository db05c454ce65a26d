-- A run's counts for each sentence. They add up to its totals. One row is one of gold's sentences.
-- Public: scores
create macro run_score_by_sentence(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[]
) as table
with known as materialized (
    from scoring_rules(corpus_name, run_name, scheme_name, slot_mode, term_match)
),

counts as (
    select
        sentence_id,
        sum(gold) as gold,
        sum(system) as system,
        sum(matched) as matched,
        count_if(status = 'unscored') as unscored
    from outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out)
    group by sentence_id
)

select
    sentence_id as sentence, -- The sentence's id.
    sentence_id,
    coalesce(gold, 0)::bigint as gold,
    coalesce(system, 0)::bigint as system,
    coalesce(matched, 0)::bigint as matched,
    coalesce(unscored, 0)::bigint as unscored,
    ordinal as sort_key,
    unnest(ratios(counts.gold, counts.system, counts.matched, counts.matched))
from sentence
left join counts using (sentence_id)
cross join known
where corpus = corpus_name and sentence_id not in (select unnest(left_out::varchar[]))
