-- The prepositions that introduce an adjective's arguments, beyond those that do so after any adjective.
-- One row is one adjective with one preposition.
select 'adjective+' || preposition as class, unnest(listed(lemmas)) as lemma
from (
    values
    ('against', 'active effective protective'),
    ('at', 'adept bad good'),
    ('in', 'absent abundant active available defective deficient effective evident fluent implicit inherent
        instrumental interested present rich successful useful')
) as lists (preposition, lemmas)
