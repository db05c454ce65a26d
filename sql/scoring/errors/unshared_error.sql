-- The errors that only one of two runs makes. One row is one error.
-- `error_table` has both runs' rows of keyed_error, and a column `change` that tells the runs apart.
create macro unshared_error(error_table) as table
with errors as not materialized (
    from query_table(error_table)
)

select
    change, -- `fixed` if only the other run makes the error, `broken` if only this one does.
    * exclude (change, gold_key, system_key)
from errors
anti join errors as missed
    on errors.sentence_id = missed.sentence_id and errors.gold_key = missed.gold_key and errors.change <> missed.change
anti join errors as given
    on errors.sentence_id = given.sentence_id and errors.system_key = given.system_key
    and errors.change <> given.change and errors.kind = 'spurious'
