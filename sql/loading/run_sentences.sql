-- Stores the staged sentences as a run's, each with the corpus sentence that it was paired with.
insert into system_sentence by name
select
    $corpus as corpus,
    $run as run,
    ordinal as system_ordinal,
    paired.sentence_id,
    is_same_sentence,
    stated_id,
    stated_number,
    string_split(tokens, chr(10)) as tokens,
    string_split(lemmas, chr(10)) as lemmas,
    string_split(tags, chr(10)) as tags,
    is_lemmatised,
    file,
    line
from staged_sentence
left join paired using (ordinal)
order by ordinal
