-- The first step for BioInfer, whose Stanford dependencies of 2006 give some words several heads.
-- Each word keeps one, and an understood subject stays beside it. One row is one arc.
create macro bioinfer_arc(corpus_name, run_name, first_ordinal, last_ordinal) as table
with arcs as materialized (
    select ordinal, head_position, dependent_position, label
    from arcs_as_given(corpus_name, run_name, first_ordinal, last_ordinal, ['bioinfer'])
),

tree as (
    -- `ref` only ties a relative pronoun to its noun, and `rel` repeats the pronoun's own arc.
    from arcs
    where label not in ('ref', 'xsubj')
    qualify row_number() over (
        partition by ordinal, dependent_position
        order by label in ('rel', 'dep'), abs(head_position - dependent_position), head_position, label
    ) = 1
),

roots as (
    select distinct ordinal, 0 as head_position, head_position as dependent_position, 'root' as label
    from tree
    where (ordinal, head_position) not in (select (ordinal, dependent_position) from tree)
)

select
    *,
    head_position as source_head_position,
    dependent_position as source_dependent_position
from (from tree union all from roots union all from arcs where label = 'xsubj')
