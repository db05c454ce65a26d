-- Stores the words of the staged parses, which cross from Python as one text for each sentence.
insert into source_word (corpus, run, ordinal, label_set, position, form, lemma, tag, universal_tag, features, line)
select
    $corpus, $run, ordinal, label_set, word[1], word[2],
    nullif(word[3], ''), nullif(word[4], ''), nullif(word[5], ''), nullif(word[6], ''), word[7]
from (select *, string_split(unnest(string_split(words, chr(30))), chr(31)) as word from staged_parse where words <> '')
