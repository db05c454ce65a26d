-- A run's counts by the number of tokens in the sentence. They add up to its totals.
-- One row is one band of lengths; sentences without text are in the band `unknown`.
-- Public: scores
create macro run_score_by_length(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[], ceilings := []::varchar[]
) as table
with bands as (
    select sentence_id, least((count(*) - 1) // 10, 5) as band
    from token
    join sentence using (corpus, sentence_id)
    -- Without text, the only tokens known are those that relations name.
    where corpus = corpus_name and text is not null
    group by sentence_id
)

select
    coalesce(['1-10', '11-20', '21-30', '31-40', '41-50', '51+'][band + 1], 'unknown')
        as length, -- The number of tokens in the sentence, punctuation included.
    count(*) as sentences, -- The number of sentences.
    sum(gold)::bigint as gold,
    sum(system)::bigint as system,
    sum(matched)::bigint as matched,
    sum(unscored)::bigint as unscored,
    coalesce(band, 6) as sort_key,
    unnest(ratios(sum(gold), sum(system), sum(matched), sum(matched)))
from run_score_by_sentence(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
left join bands using (sentence_id)
group by band
