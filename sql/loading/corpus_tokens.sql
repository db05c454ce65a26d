-- Stores the staged tokens as a corpus's.
insert into token by name
select corpus, sentence_id, position, form, lemma, tag
from staged_token
join sentence using (ordinal)
where corpus = $corpus
