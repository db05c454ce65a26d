-- The rows of resolved_relation for a corpus and one of its runs. One row is one relation.
create macro both_sides(corpus_name, run_name) as table
select true as is_gold, * from resolved_gold where corpus = corpus_name
union all
select false, * from resolved_output where corpus = corpus_name and run = run_name
