-- The rows of `outcome` less the errors that any ceiling makes too. A gold relation that a ceiling misses is left
-- out, with its match if it has one. So is a spurious relation, as often as a ceiling gives it.
create macro ceiling_outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings) as table
with excused as materialized (
    select gold_id, wrong_key
    from (select unnest(ceilings::varchar[]) as ceiling_name),
        keyed_outcome(corpus_name, ceiling_name, scheme_name, slot_mode, term_match, left_out)
    where gold > matched or system > matched
)

select own.* exclude (wrong_key)
from keyed_outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out) as own
left join excused as missed on own.gold_id = missed.gold_id
left join excused as given on case when status = 'spurious' then own.wrong_key end = given.wrong_key
where missed.gold_id is null and given.wrong_key is null
