-- Gives each phrase of a run, or of the corpus itself, the sentence of its first word.
update constituent as phrases
set sentence_id = words.sentence_id
from source_word as words
where phrases.corpus = $corpus and phrases.run is not distinct from $run
    and words.corpus = $corpus and words.run is not distinct from $run
    and phrases.ordinal = words.ordinal and greatest(least(first_position, last_position), 1) = words.position
