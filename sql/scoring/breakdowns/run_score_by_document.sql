-- A run's counts for each abstract or article. They add up to its totals.
-- One row is one document; sentences that belong to none are in `(none)`.
-- Public: scores
create macro run_score_by_document(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[], ceilings := []::varchar[]
) as table
select
    coalesce(document_id, '(none)') as document, -- The document's id.
    count(*) as sentences,
    sum(gold)::bigint as gold,
    sum(system)::bigint as system,
    sum(matched)::bigint as matched,
    sum(unscored)::bigint as unscored,
    min(ordinal) as sort_key,
    unnest(ratios(sum(gold), sum(system), sum(matched), sum(matched)))
from run_score_by_sentence(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
left join (select sentence_id, document_id, ordinal from sentence where corpus = corpus_name) using (sentence_id)
group by document_id
