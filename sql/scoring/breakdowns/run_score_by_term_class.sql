-- A run's counts by the semantic class of the term that a relation names. They add up to its totals.
-- One row is one class, commonest in gold first; relations that name no term are in `(none)`.
-- Public: scores
create macro run_score_by_term_class(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[], ceilings := []::varchar[]
) as table
with all_relations as (
    from both_sides(corpus_name, run_name)
),

classes as (
    select
        term_class, sum(gold) as gold, sum(system) as system, sum(matched) as matched,
        count_if(status = 'unscored') as unscored
    from outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
    left join located_relation(corpus_name, 'all_relations') on coalesce(gold_id, -system_id) = id
    group by term_class
)

select
    coalesce(term_class, '(none)') as term_class,
    gold::bigint as gold,
    system::bigint as system,
    matched::bigint as matched,
    unscored::bigint as unscored,
    row_number() over (order by classes.term_class is null, gold desc, classes.term_class) as sort_key,
    unnest(ratios(gold, system, matched, matched))
from classes
