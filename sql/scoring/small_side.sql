-- The rows of a table, for the side of a join that is to be hashed. DuckDB misjudges the size of a join's result,
-- and would hash all the relations; but it takes an unnested list for a single row.
create macro small_side(table_name) as table
select unnest(list(each_row), recursive := true) from query_table(table_name) as each_row
