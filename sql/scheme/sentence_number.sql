-- The number by which numbered GR names a corpus's sentence. A numbered corpus may leave numbers out.
create macro sentence_number(corpus_format, sentence_id, ordinal) as
coalesce(case when corpus_format = 'gr' then try_cast(sentence_id as uinteger) end, ordinal)
