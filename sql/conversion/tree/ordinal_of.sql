-- The sentence of a number made by node_of.
create macro ordinal_of(packed) as (packed // 10000)::integer
