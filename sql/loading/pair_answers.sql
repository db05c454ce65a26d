-- Pairs each answer that its text could not pair with the sentence that its id names, so that it is still scored.
-- Only the answers of JSON Lines state both an id and a number.
insert into paired by name
select staged.ordinal, coalesce(named.sentence_id, numbered.sentence_id) as sentence_id, false as is_same_sentence
from staged_sentence as staged
anti join paired using (ordinal)
left join sentence as named on named.corpus = $corpus and stated_id = named.sentence_id
left join sentence as numbered
    on numbered.corpus = $corpus and stated_number = numbered.ordinal and regexp_full_match(stated_id, '[0-9]+')
where stated_number is not null and coalesce(named.sentence_id, numbered.sentence_id) is not null
