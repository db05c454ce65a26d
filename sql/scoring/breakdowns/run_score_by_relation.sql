-- A run's score for each GR type, in the order of the hierarchy. One row is one type, with all below it.
-- Public: scores
create macro run_score_by_relation(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[], ceilings := []::varchar[]
) as table
select
    relation, -- The GR type.
    (select max(steps) from gr_ancestor where gr_ancestor.type = relation)
        as depth, -- Its longest path from `dependent`.
    gold,
    system,
    matched,
    unscored,
    type_order as sort_key, -- The order in which the rows are shown.
    unnest(ratios(gold, system, matched_gold, matched_system)),
    matched_gold, -- The matches that recall counts. Under unlabelled and subsumption, by gold's type alone.
    matched_system -- The matches that precision counts. Under those schemes, by the system's type alone.
from type_count(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
join gr_type on relation = type
