-- A run's counts by how many tokens the dependent is from the head. They add up to its totals.
-- One row is one band of distances; relations with a word that is not located are in the band `unknown`.
-- Public: scores
create macro run_score_by_distance(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[], ceilings := []::varchar[]
) as table
with all_relations as (
    from both_sides(corpus_name, run_name)
),

gr_distances as (
    from outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
    left join located_relation(corpus_name, 'all_relations') on coalesce(gold_id, -system_id) = id
),

native_distances as (
    from native_outcome(corpus_name, run_name, scheme_name, left_out)
),

banded as (
    select
        *,
        case
            when tokens_apart <= 3 then greatest(tokens_apart, 1)
            when tokens_apart <= 5 then 4
            when tokens_apart <= 10 then 5
            when tokens_apart > 10 then 6
            else 7
        end as band
    from query_table(case when is_native(scheme_name) then 'native_distances' else 'gr_distances' end)
)

select
    ['1', '2', '3', '4-5', '6-10', '11+', 'unknown'][band] as distance, -- Tokens from head to dependent.
    sum(gold)::bigint as gold,
    sum(system)::bigint as system,
    sum(matched)::bigint as matched,
    count_if(status = 'unscored')::bigint as unscored,
    band as sort_key,
    unnest(ratios(sum(gold), sum(system), sum(matched), sum(matched)))
from banded
group by band
