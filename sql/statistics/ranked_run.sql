-- A leaderboard. `resampled` is as for run_difference. One row is one run or group, the best of each corpus first.
create macro ranked_run(resampled) as table
select
    runs.* exclude (place, coverage, caveat, signature, sentence_f1, resample_list),
    tests.p_holm,
    runs.coverage,
    runs.caveat,
    runs.signature
from query_table(resampled) as runs
left join run_difference(resampled, best_only := true) as tests
    on runs.corpus = tests.corpus and runs.run = tests.other_run
order by runs.corpus, runs.f1 desc, runs.run
