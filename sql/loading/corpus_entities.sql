-- Stores the staged entities as a corpus's.
insert into entity by name
select corpus, sentence_id, staged_entity.* exclude (ordinal)
from staged_entity
join sentence using (ordinal)
where corpus = $corpus
order by staged_entity.rowid
