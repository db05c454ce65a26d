-- The gold sentences that a run parsed: it gave a relation, or it has the sentence and gold has no relation either.
-- One row is one sentence, for one run.
select corpus, run, sentence_id from system_output
union
select corpus, run, sentence_id
from paired_sentence
left join (select distinct corpus, sentence_id, true as has_relations from relation) using (corpus, sentence_id)
where has_relations is null
