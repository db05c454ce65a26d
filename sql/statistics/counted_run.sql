-- A run's counts in the form that `resampled` takes. There is one row.
create macro counted_run(
    corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings, unit_name
) as table
with sentences as (
    select
        ordinal,
        -- A sentence that belongs to no document is a unit of its own.
        case
            when unit_name = 'document' and document_id is not null then min(ordinal) over (partition by document_id)
            when unit_name in ('sentence', 'document') then ordinal
            else error(format('unit_name must be sentence or document, not ''{}''.', unit_name))
        end as unit,
        coalesce(gold, 0) as gold,
        coalesce(system, 0) as system,
        coalesce(matched, 0) as matched
    from sentence
    left join run_score_by_sentence(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
        using (sentence_id)
    where sentence.corpus = corpus_name and sentence_id not in (select unnest(left_out::varchar[]))
)

select
    corpus,
    run,
    scheme,
    coverage,
    caveat,
    signature || '|unit:' || unit_name as signature,
    (select list(sentences) from sentences) as sentences
from run_context(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
