-- Whether a word is a preposition that is seldom an adverb, conjunction or anything else.
create macro is_plain_preposition(word) as lower(word) in (select preposition from preposition where not has_other_uses)
