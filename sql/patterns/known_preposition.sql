-- English prepositions. One row is one word.
-- Public: patterns
select preposition, has_other_uses from preposition
