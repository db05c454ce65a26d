-- The first relation with a wrong position, in a sentence whose tokens differ between the sides of a merge.
-- Its words could not be followed from one side to another. There is one row, or none.
select corpus, sentence_id
from resolved_gold
join (from staged_member join staged_side using (side) where not is_alike) using (corpus, sentence_id)
where is_misnumbered
order by passage, side
limit 1
