-- The words of some sentences of a run, or of a corpus if the run is NULL. One row is one word.
create macro source_words(corpus_name, run_name, first_ordinal, last_ordinal) as table
select ordinal, label_set, position, form, lemma, tag, universal_tag, features, line
from source_word
where corpus = corpus_name and run is not distinct from run_name and ordinal between first_ordinal and last_ordinal
