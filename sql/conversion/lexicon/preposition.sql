-- English prepositions. GRs carry no tags, so a list has to tell them from other words. One row is one word.
select
    unnest(string_split(words, ' ')) as preposition, -- The preposition, in lower case.
    has_other_uses -- Whether the word is often something else, such as an adverb or a verb.
from (
    values
    (false, 'against amid amidst among amongst at atop beside between by despite during for from in into of on onto '
        || 'per through to toward towards upon via with within without'),
    (true, 'a aboard about above across after along alongside an around as before behind below beneath besides '
        || 'beyond concerning down except excluding following including inside like near notwithstanding off out '
        || 'outside over past regarding since than throughout till under underneath unlike until up versus vs vs.')
) as lists (has_other_uses, words)
