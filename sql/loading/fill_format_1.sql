-- Fills in what format 1 lacked. Its source words have no sentence_id, and they alone have lemmas and tags.
-- It kept no phrases or multiword tokens, so a parsed corpus is marked.
insert into old_step select distinct corpus, null, 'reading', 1 from source_word where run is null and sentence_id is null;

update token
set lemma = words.lemma, tag = coalesce(words.tag, words.universal_tag)
from source_word as words
join sentence using (corpus, ordinal)
where words.run is null and words.sentence_id is null
    and (token.corpus, token.sentence_id, token.position, token.form)
    = (words.corpus, sentence.sentence_id, words.position, words.form);

-- A run's tokens get these when it is aligned again.
update system_sentence
set lemmas = words.lemmas, tags = words.tags
from (
    select
        corpus, run, ordinal,
        list(coalesce(lemma, '') order by position) as lemmas,
        list(coalesce(tag, universal_tag, '') order by position) as tags
    from source_word
    semi join adopted_run using (corpus, run)
    group by all
) as words
where (system_sentence.corpus, system_sentence.run, system_ordinal) = (words.corpus, words.run, words.ordinal)
    and len(tokens) = len(words.tags)
