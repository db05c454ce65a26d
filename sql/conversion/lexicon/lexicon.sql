-- The English words that conversion rules ask about. The classes are model-labelled.
-- One row is one lemma in one class. A lemma may be in several. "verb+on" holds the verbs that select "on".
-- Public: conversion
select
    lemma, -- The word's base form, in lower case.
    class, -- A class that the word is in.
    'noun' as inflection -- Which endings the word takes: noun, verb or none.
from (from noun_class union all from noun_preposition)
union all
select lemma, class, 'verb' from (from verb_class union all from verb_preposition)
union all
select lemma, class, 'none' from (from uninflected_word union all from adjective_preposition)
union all
select preposition, 'preposition', 'none' from preposition
