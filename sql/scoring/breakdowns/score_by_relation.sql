-- Every run's score for each GR type, under the default settings. run_score_by_relation takes others.
-- One row is one type, with all below it, for one run.
-- Public: scores
select
    run.corpus, run.run, scheme, counts.* exclude (unscored, sort_key), coverage, unscored, caveat, signature
from run, run_score_by_relation(run.corpus, run.run) as counts,
    run_context(run.corpus, run.run, 'labelled', 'all', 'collapse', [])
