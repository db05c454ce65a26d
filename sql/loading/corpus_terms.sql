-- Stores the staged terms as a corpus's.
insert into term by name
select corpus, sentence_id, staged_term.* exclude (ordinal)
from staged_term
join sentence using (ordinal)
where corpus = $corpus
order by staged_term.rowid
