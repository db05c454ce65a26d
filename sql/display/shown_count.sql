-- Each run's counts by sentence, with the F of the sentence, of its band of lengths and of the whole run.
-- `counted` names a table of counted_run's rows. One row is one sentence for one run.
create macro shown_count(counted, corpus_name) as table
select
    run,
    sentence_id,
    length,
    band,
    f_score(matched, gold + system) as f1,
    f_score(sum(matched) over in_band, sum(gold + system) over in_band) as band_f1,
    f_score(sum(matched) over in_run, sum(gold + system) over in_run) as run_f1
from (
    select run, unnest(sentences, recursive := true)
    from (select distinct on (run) run, sentences from query_table(counted) where corpus = corpus_name)
)
join length_band(corpus_name) using (ordinal)
window in_band as (partition by run, band), in_run as (partition by run)
