-- Stages a stored run's relations again.
create temp table staged_output as from system_output limit 0;

create or replace temp view incoming_relation as
select system_ordinal as ordinal, * exclude (corpus, run, sentence_id, system_ordinal) from staged_output;

insert into staged_output from system_output where corpus = $corpus and run = $run
