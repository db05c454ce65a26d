-- Gives the source words of a run, or of the corpus itself, the corpus sentence that holds them.
update source_word
set sentence_id = found.sentence_id
from (
    select words.rowid as id, coalesce(tokens.sentence_id, sentences.sentence_id) as sentence_id
    from source_word as words
    left join (
        select ordinal, sentence_id from sentence where corpus = $corpus and $run is null
        union all
        select system_ordinal, sentence_id from system_sentence where corpus = $corpus and run = $run
    ) as sentences using (ordinal)
    left join (from system_token where corpus = $corpus and run = $run) as tokens
        on words.ordinal = tokens.system_ordinal and words.position = tokens.position
    where words.corpus = $corpus and words.run is not distinct from $run
) as found
where source_word.rowid = found.id
