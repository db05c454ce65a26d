-- The rows of located_relation for the system relations that a table names in its column `system_id`.
create macro located_output(corpus_name, run_name, table_name) as table
with named as (
    select -system_id as id from query_table(table_name)
),

own_side as (
    from both_sides(corpus_name, run_name) join small_side('named') using (id) where not is_gold
)

from located_relation(corpus_name, 'own_side')
