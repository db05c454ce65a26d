-- The relations in some pairs. One row is one id. As with small_side, a join hashes these rows.
create macro ids_of(pairs) as table
select unnest(list(gold_id) || list(system_id)) as id from query_table(pairs)
