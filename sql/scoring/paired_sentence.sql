-- The gold sentences that each run has, parsed or not. One row is one sentence, for one run.
select corpus, run, sentence_id from system_sentence
union
-- A parser may have joined a sentence to the one before.
select corpus, run, sentence_id from system_token
