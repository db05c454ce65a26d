-- Gives each source arc of a run, or of the corpus itself, its dependent's sentence.
update source_arc as arcs
set sentence_id = words.sentence_id
from source_word as words
where arcs.corpus = $corpus and arcs.run is not distinct from $run
    and words.corpus = $corpus and words.run is not distinct from $run
    and arcs.ordinal = words.ordinal and arcs.dependent_position = words.position
