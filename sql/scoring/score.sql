-- Every run's score under the default settings. run_score takes others. One row is one run.
-- Public: scores
select loaded.corpus, loaded.run, scores.* exclude (corpus, run)
-- Without its alias, `run` would mean the table of that name inside the macro.
from run as loaded, run_score(loaded.corpus, loaded.run) as scores
