-- Every run's score for each GR type, under the default settings. run_score_by_relation takes others.
-- One row is one type, with all below it, for one run.
-- Public: scores
select
    loaded.corpus, loaded.run, scheme, counts.* exclude (unscored, sort_key), coverage, unscored, caveat, signature
from run as loaded, run_score_by_relation(loaded.corpus, loaded.run) as counts,
    run_context(loaded.corpus, loaded.run, 'labelled', 'all', 'collapse', [], [])
