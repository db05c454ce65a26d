-- A run's score for each GR type, in the order of the hierarchy. One row is one type, with all below it.
-- Public: scores
create macro run_score_by_relation(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[], ceilings := []::varchar[]
) as table
select
    relation, -- The GR type or, under a native scheme, the label, tag or category.
    case
        when is_native(scheme_name) then is_leaf::integer
        else (select max(steps) from gr_ancestor where gr_ancestor.type = relation)
    end as depth, -- Its longest path from `dependent`.
    gold,
    system,
    matched,
    unscored,
    sort_key,
    unnest(ratios(gold, system, matched_gold, matched_system)),
    matched_gold, -- The matches that recall counts. Under unlabelled and subsumption, by gold's type alone.
    matched_system -- The matches that precision counts. Under those schemes, by the system's type alone.
from type_count(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
