-- The classes of nouns. One row is one noun in one class.
select class, unnest(listed(lemmas)) as lemma
from (
    values
    ('time', 'afternoon autumn century day decade evening h hour hr midday midnight min minute moment month morning
        night noon period quarter season spring summer time week weekend winter year'),
    ('unit', '% cent dollar euro fold franc lira mark pence penny percent point pound yen'),
    -- Nouns whose relative clause has no gap for an object: "the WAY they grow".
    ('circumstance', 'extent place reason way'),
    -- Nouns that stand before a name and have their own modifiers: "former finance MINISTER Lee".
    ('title', 'adviser ambassador analyst attorney candidate chairman chairwoman chancellor chief commissioner
        consultant counsel director economist editor executive founder general gov. governor investor judge justice
        lawyer leader manager mayor minister officer owner partner premier president professor rep. representative
        secretary sen. senator speaker spokesman spokeswoman strategist')
) as lists (class, lemmas)
