-- Stages a stored run's sentences again.
insert into staged_sentence by name
select
    system_ordinal as ordinal,
    stated_id,
    stated_number,
    array_to_string(tokens, chr(10)) as tokens,
    array_to_string(lemmas, chr(10)) as lemmas,
    array_to_string(tags, chr(10)) as tags,
    is_lemmatised,
    file,
    line
from system_sentence
where corpus = $corpus and run = $run
