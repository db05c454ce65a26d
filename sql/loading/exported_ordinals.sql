-- The ordinals of the sentences that are being exported, in the corpus (whose run is '') and in each run.
create temp table exported_ordinal as
select corpus, '' as run, ordinal from sentence semi join exported_sentence using (corpus, sentence_id)
union all
select corpus, run, system_ordinal from system_sentence semi join exported_sentence using (corpus, sentence_id)
