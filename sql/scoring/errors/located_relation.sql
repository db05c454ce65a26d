-- How far each relation in a table of both_sides reaches, and what it joins. One row is one relation.
create macro located_relation(corpus_name, sides) as table
with words as materialized (
    from located_word(corpus_name, sides)
)

select
    id,
    -- A term stands where its last token does, unless the relation lies within it.
    abs(case
        when heads.term_end = dependents.term_end then heads.position - dependents.position
        else coalesce(heads.term_end, heads.position) - coalesce(dependents.term_end, dependents.position)
    end) as tokens_apart, -- How far the dependent is from the head. NULL if either is not located.
    coalesce(dependents.term_class, heads.term_class) as term_class, -- The dependent's, or else the head's.
    concat_ws(
        ' ', heads.unit, coalesce(heads.term_end, heads.position),
        dependents.unit, coalesce(dependents.term_end, dependents.position)
    ) as units -- Names the two words by gold's tokens and terms, so that any run's relations can be compared.
from (from words where is_head) as heads
join (from words where not is_head) as dependents using (id)
