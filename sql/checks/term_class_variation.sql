-- The same term has a different kind of class elsewhere in the corpus, such as Virus and DNA_molecule.
-- One row is one occurrence of a kind that another outnumbers for that term, ignoring the term's case. The kind is the
-- class up to its first underscore, since GENIA rightly varies between Protein_molecule and Protein_complex.
with classed_terms as (
    select
        *,
        lower(form) as subject,
        'The ' || label as wording,
        'the class ' || regexp_replace(sem, '_.*', '_*') as analysis
    from checked_term
    where sem is not null
)

from minority_analysis('classed_terms')
where lopsidedness > 1
