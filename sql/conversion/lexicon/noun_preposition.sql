-- The prepositions besides "of" that introduce an action noun's arguments. One row is one noun with one preposition.
-- WSJ-GR makes nearly every other phrase after a noun a modifier, even "a blow to" and "an effect on".
select 'noun+' || preposition as class, unnest(listed(lemmas)) as lemma
from (
    values
    ('from', 'derivation dissociation isolation purification secretion'),
    ('in', 'involvement participation'),
    ('into', 'conversion differentiation incorporation injection insertion integration translocation'),
    ('on', 'dependence reliance'),
    ('to', 'adherence adhesion attachment binding conversion hybridization recruitment translocation'),
    ('with', 'coincubation cotransfection immunization incubation infection interaction interference preincubation
        pretreatment stimulation transfection treatment')
) as lists (preposition, lemmas)
