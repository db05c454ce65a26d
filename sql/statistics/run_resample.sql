-- A run's F with its 95% percentile bootstrap interval, and the resamples that comparisons need. There is one row.
-- Which units a resample draws or swaps depends only on the seed and on their ids' order, never on the run or on
-- threads. Runs are therefore paired, although each is resampled alone.
-- Public: statistics
create macro run_resample(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[], unit_name := 'sentence', seed := 0, resamples := 10000
) as table
with sentences as materialized (
    select counts.*, case when unit_name = 'document' then document_id end as document_id
    from run_score_by_sentence(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out) as counts
    join (select sentence_id, document_id from sentence where corpus = corpus_name) using (sentence_id)
),

units as materialized (
    select
        row_number() over (order by min(sentence_id)) - 1 as unit,
        sum(matched)::bigint as matches,
        sum(gold + system)::bigint as relations
    from sentences
    -- A sentence that belongs to no document is a unit of its own.
    group by document_id, case when document_id is null then sentence_id end
),

-- One round of hashing mixes neighbouring numbers too poorly.
draws as (
    select
        resample,
        matches,
        relations,
        (hash(hash(stream, unit)) % (select count(*)::ubigint from units))::bigint as drawn_unit,
        (hash(hash(stream, unit)) >> 63)::bigint as is_swapped
    from (select range as resample, hash(seed::bigint, range) as stream from range(resamples)), units
),

sums as (
    select
        resample,
        f_score(sum(drawn.matches), sum(drawn.relations)) as f1,
        sum(is_swapped * draws.matches)::bigint as swapped_matches,
        sum(is_swapped * draws.relations)::bigint as swapped_relations
    from draws
    join units as drawn on drawn_unit = drawn.unit
    group by resample
),

resampled as (
    -- One unit shows nothing of how units vary.
    select
        case when (select count(*) > 1 from units) then quantile_cont(f1, [0.025, 0.975]) end as bounds,
        list({'f1': f1, 'matches': swapped_matches, 'relations': swapped_relations} order by resample) as resample_list
    from sums
),

totals as (
    select
        sum(gold)::bigint as gold,
        sum(system)::bigint as system,
        sum(matched)::bigint as matched,
        -- A sentence with no relations on either side is wholly right.
        list(coalesce(f_score(matched, gold + system), 100) order by sentence_id) as sentence_f1
    from sentences
)

select
    corpus,
    run,
    scheme,
    gold,
    system,
    matched,
    percentage(matched, system) as precision,
    percentage(matched, gold) as recall,
    f_score(matched, gold + system) as f1,
    bounds[1] as f1_low, -- The lower end of the 95% interval for F.
    bounds[2] as f1_high, -- Its upper end.
    coverage,
    caveat,
    concat(
        signature, '|unit:', unit_name, '|resamples:', resamples, '|seed:', seed,
        '|statistics:v', (select version from view_version where name = 'run_difference')
    ) as signature,
    sentence_f1, -- The F of each sentence, in the order of their ids.
    resample_list -- For each resample: the F of the units drawn, and the counts of the units swapped.
from totals, resampled, run_context(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out)
