-- The same term has a different semantic class elsewhere in the corpus.
-- One row is one occurrence of a class that does not outnumber every other for that term, ignoring the term's case.
with classed_terms as (
    select *, lower(form) as subject, 'The ' || label as wording, 'the class ' || sem as analysis
    from checked_term
    where sem is not null
)

from minority_analysis('classed_terms')
