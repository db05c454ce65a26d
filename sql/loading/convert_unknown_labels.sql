-- Reports the arcs of one batch whose labels the conversion does not know.
insert into parse_problem by name
select distinct
    corpus,
    run,
    ordinal,
    format(
        'The label ''{}'' is unknown, so its arc {}.',
        source_arc.label,
        case when run is null then 'gives no relation' else 'counts as a wrong relation' end
    ) as message,
    line
from source_arc
semi join (
    select ordinal, source_head_position as head_position, source_dependent_position as dependent_position
    from staged_arc
    where lower(label) not in (select label from basic_label)
) as unknown_arcs using (ordinal, head_position, dependent_position)
where corpus = $corpus and run is not distinct from $run and ordinal between $first and $last
order by all
