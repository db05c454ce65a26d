-- Every run's score under the default settings. run_score takes others. One row is one run.
-- Public: scores
select loaded.corpus, loaded.run, scores.* exclude (corpus, run)
-- When it calls a macro for each row, DuckDB 1.5 refuses ANTI, SEMI and FULL JOIN, and gets `IN (a CTE)` wrong.
-- So the macros of scoring use only inner and left joins.
-- Without its alias, `run` would mean the table of that name inside the macro.
from run as loaded, run_score(loaded.corpus, loaded.run) as scores
