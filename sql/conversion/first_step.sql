-- The columns that a formalism's first step gives. It may leave out those that it has no use for. There are no rows.
-- A row is an arc with a basic label or, if it has a type, a finished relation, in which a NULL position is ellip.
select
    null::integer as ordinal,
    null::integer as head_position,
    null::integer as dependent_position,
    null::varchar as label, -- A label of basic_label.
    null::integer as source_head_position, -- The head of the source arc that this arc stands for.
    null::integer as source_dependent_position, -- The dependent of that source arc.
    null::varchar as tag, -- The dependent's Penn tag, where the analysis shows the file's to be wrong.
    null::varchar as type,
    null::varchar as subtype,
    null::varchar as initial_gr,
    null::varchar as rule
where false
