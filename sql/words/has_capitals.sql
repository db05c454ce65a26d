-- Whether some text has a capital letter. An uncased parser may still print <UNK> for an unknown word.
create macro has_capitals(words) as
replace(words, 'UNK', 'unk') <> lower(words)
