-- The lexicon by word form, since trees give no lemmas. One row is one form, in lower case, in one class.
-- Every spelling of an ending is tried. Those that are no words ("relyed") are never met.
-- Public: conversion
with entries as materialized (
    select
        *,
        regexp_replace(lemma, 'y$', 'i') as before_e,
        case when lemma like '%e' then lemma[:-2] else lemma || lemma[-1] end as before_vowel
    from lexicon
)

select
    unnest(case inflection
        when 'none' then [lemma]
        when 'noun' then [lemma, lemma || 's', before_e || 'es']
        else [
            lemma, lemma || 's', before_e || 'es', before_e || 'ed', lemma || 'ed', before_vowel || 'ed',
            lemma || 'ing', before_vowel || 'ing'
        ]
    end) as word, -- The word's form in lower case.
    class
from entries
union
select word, class from entries join irregular_form using (lemma) where inflection = 'verb'
union
select lemma, 'time' from entries where class = 'day'
