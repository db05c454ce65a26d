-- What a run fixes and breaks against another. An error is shared, and so neither, if both runs miss the same gold
-- relation in any way, or if it is spurious and the other run gives the same wrong relation.
-- One row is one error that only one of them makes.
-- Public: errors
create macro run_change(
    corpus_name, run_name, other_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[], ceilings := []::varchar[]
) as table
with both_errors as materialized (
    select 'broken' as change, * from keyed_error(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
    union all
    select 'fixed', * from keyed_error(corpus_name, other_name, scheme_name, slot_mode, term_match, left_out, ceilings)
)

from unshared_error('both_errors')
