-- Stages a stored run's relations again.
create temp table incoming_relation as
select system_ordinal as ordinal, * exclude (corpus, run, sentence_id, system_ordinal)
from system_output
where corpus = $corpus and run = $run
