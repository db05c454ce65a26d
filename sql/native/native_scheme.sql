-- The schemes that score a parser in its own formalism, with no conversion to GR. One row is one scheme.
-- Public: scheme
select
    scheme,
    case
        when scheme = 'evalb' then ['penn']
        when scheme in ('clas', 'mlas', 'blex') then ['ud2', 'ud1']
        else ['ud2', 'ud1', 'stanford', 'clearnlp', 'other']
    end as label_sets, -- The formalisms that it can score.
    scheme in ('las', 'evalb') as is_usual, -- Whether `score` gives it unasked, if gold and run share a formalism.
    description
from (
    values
    ('tokens', 'UD: tokens with the right boundaries.'),
    ('sentences', 'UD: sentences with the right boundaries.'),
    ('words', 'UD: words that align with gold''s, after multiword tokens are split.'),
    ('upos', 'UD: words with the right universal tag.'),
    ('xpos', 'UD: words with the right language-specific tag.'),
    ('ufeats', 'UD: words with the right universal features.'),
    ('alltags', 'UD: words with both tags and the features right.'),
    ('lemmas', 'UD: words with the right lemma.'),
    ('uas', 'UD: unlabelled attachment score; words with the right head.'),
    ('las', 'UD: labelled attachment score; words with the right head and label, subtypes aside.'),
    ('clas', 'UD: LAS of content words.'),
    ('mlas', 'UD: CLAS, with the right tag, features and function words.'),
    ('blex', 'UD: CLAS, with the right lemma.'),
    ('evalb', 'Labelled brackets, as EVALB counts them under COLLINS.prm.')
) as schemes (scheme, description)
