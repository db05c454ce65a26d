-- Deletes what an earlier conversion reported, and leaves what the loader did.
delete from parse_problem
where corpus = $corpus and run is not distinct from $run and message like 'The label % is unknown%'
