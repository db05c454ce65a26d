-- A run's score: micro and macro averages, coverage and signature. There is one row.
-- `left_out` lists the ids of sentences that are not to count, and `ceilings` the runs whose errors are not.
-- Public: scores
create macro run_score(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[], ceilings := []::varchar[]
) as table
with counts as (
    select
        counts.*,
        ratios(gold, system, matched_gold, matched_system) as own,
        sums_levels or is_top as is_summed,
        gold > 0 and (sums_levels or is_leaf) as is_averaged
    from type_count(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings) as counts
),

totals as (
    select
        coalesce(sum(gold) filter (is_summed), 0)::bigint as gold,
        coalesce(sum(system) filter (is_summed), 0)::bigint as system,
        coalesce(sum(matched) filter (is_summed), 0)::bigint as matched,
        coalesce(sum(unscored) filter (is_top), 0)::bigint as unscored,
        -- Summing in a fixed order keeps the last digit the same from run to run.
        avg(coalesce(own.precision, 0) order by relation) filter (is_averaged) as macro_precision,
        avg(own.recall order by relation) filter (is_averaged) as macro_recall,
        case
            when bool_or(sums_levels)
                then coalesce(2 * macro_precision * macro_recall / nullif(macro_precision + macro_recall, 0), 0)
            else avg(own.f1 order by relation) filter (is_averaged)
        end as macro_f1
    from counts
)

select
    corpus,
    run,
    scheme,
    gold,
    system,
    matched,
    percentage(matched, system) as precision, -- The percentage of system relations that match.
    percentage(matched, gold) as recall, -- The percentage of gold relations that match.
    f_score(matched, gold + system) as f1, -- The harmonic mean of precision and recall.
    macro_precision, -- The mean precision of the leaf types in gold; under greval, of all its types.
    macro_recall, -- The mean recall of those types.
    macro_f1, -- The mean F of those types; under greval, the harmonic mean of the two means.
    coverage,
    unscored, -- The system relations left out because they lie within a term or token.
    caveat,
    signature,
    foreign_words,
    malformed
from totals, run_context(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
