-- A run's counts by the number of tokens in the sentence. They add up to its totals.
-- One row is one band of lengths; sentences without text are in the band `unknown`.
-- Public: scores
create macro run_score_by_length(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[], ceilings := []::varchar[]
) as table
select
    length, -- The number of tokens in the sentence, punctuation included.
    count(*) as sentences, -- The number of sentences.
    sum(gold)::bigint as gold,
    sum(system)::bigint as system,
    sum(matched)::bigint as matched,
    sum(unscored)::bigint as unscored,
    band as sort_key,
    unnest(ratios(sum(gold), sum(system), sum(matched), sum(matched)))
from run_score_by_sentence(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
join length_band(corpus_name) using (sentence_id)
group by band, length
