-- The position in its sentence of a number made by node_of.
create macro position_of(packed) as (packed % 10000)::integer
