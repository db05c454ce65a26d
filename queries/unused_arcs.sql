-- The arcs of a converted run or corpus that no conversion rule used, apart from roots and punctuation.
-- One row is one arc, with its own formalism's label. `ordinal` is its sentence's place in the loaded files.
-- $corpus: the corpus, if there is more than one.
-- $run = NULL: the run, if not the corpus itself.
select * from unused_arc($corpus, $run) order by ordinal, dependent_position, head_position, label
