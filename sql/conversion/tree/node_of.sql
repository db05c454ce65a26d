-- One number for a word of a corpus, in reading order: 70012 is word 12 of sentence 7. One key joins faster than two.
create macro node_of(sentence_ordinal, word_position) as sentence_ordinal::bigint * 10000 + word_position
