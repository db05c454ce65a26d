-- The relations in some pairs. One row is one id.
create macro ids_of(pairs) as table
-- DuckDB takes an unnested list for one row, and so builds its hash table on these rather than on all the relations.
select unnest(list(gold_id) || list(system_id)) as id from query_table(pairs)
