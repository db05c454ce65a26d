-- Format 1 kept lemmas and tags only with the source words. A run's tokens get theirs when it is aligned again.
update token
set lemma = words.lemma, tag = coalesce(words.tag, words.universal_tag)
from source_word as words
join sentence using (corpus, ordinal)
where words.run is null and words.sentence_id is null
    and (token.corpus, token.sentence_id, token.position, token.form)
    = (words.corpus, sentence.sentence_id, words.position, words.form);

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
