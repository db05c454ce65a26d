-- The rows of resolved_relation for a corpus and one of its runs. One row is one relation.
-- Its `id` is the relation_id, negated for the run to keep the two sides apart.
create macro both_sides(corpus_name, run_name) as table
select true as is_gold, relation_id as id, * from resolved_gold where corpus = corpus_name
union all
select false, -relation_id, * from resolved_output where corpus = corpus_name and run = run_name
