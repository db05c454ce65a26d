-- Stores the staged notes as a corpus's.
insert into note by name
select corpus, sentence_id, staged_note.* exclude (ordinal)
from staged_note
join sentence using (ordinal)
where corpus = $corpus
order by ordinal, note_id
