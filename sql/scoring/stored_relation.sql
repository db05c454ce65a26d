-- The relations of a corpus and a run as they are stored, for steps that do not need to know what the words mean.
-- One row is one relation. The system's ids are negated.
create macro stored_relation(corpus_name, run_name) as table
select relation_id as id, * from relation where corpus = corpus_name
union all by name
select -relation_id as id, * from system_output where corpus = corpus_name and run = run_name
