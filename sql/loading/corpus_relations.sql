-- Stores the incoming relations as a corpus's.
insert into relation by name
select sentence.corpus, sentence.sentence_id, resolved.* exclude (ordinal, head_term_end, dependent_term_end)
from completed_relation as resolved
join sentence on resolved.ordinal = sentence.ordinal and sentence.corpus = $corpus
