-- Every run's score under the default settings. run_score takes others. One row is one run.
-- Public: scores
select run.corpus, run.run, scores.* exclude (corpus, run)
from run, run_score(run.corpus, run.run) as scores
