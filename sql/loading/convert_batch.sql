-- Converts one batch of parses.
insert into staged_conversion by name
with batch_terms as (
    from staged_term where not $is_run and ordinal between $first and $last
)

select * exclude (place)
from rules_applied('staged_arc', 'staged_word', 'batch_terms', $is_run)
order by ordinal, place, head_position, rule, head_term, dependent_position
