-- Enju's predicate-argument arcs, with their labels taken apart and their words looked up.
-- One row is one argument of one predicate, or one root.
create macro enju_argument(corpus_name, run_name, first_ordinal, last_ordinal) as table
with typed_word as materialized (
    select
        ordinal,
        position,
        lower(form) as form,
        coalesce(tag, '') as tag,
        -- Enju makes the second "that" of "that A and that B" a preposition.
        case when features ^@ 'prep' and lower(form) = 'that' then 'conj' else split_part(features, '_', 1) end as kind
    from source_words(corpus_name, run_name, first_ordinal, last_ordinal)
    where label_set = 'enju'
),

written as materialized (
    select distinct ordinal, head_position, dependent_position, label
    from arcs_as_given(corpus_name, run_name, first_ordinal, last_ordinal, ['enju'])
),

-- A coordinator stands for its first conjunct and a subordinator or "how" for its clause.
-- Lists nest: in "A, B and C" the first conjunct of "and" is the comma.
enju_links as materialized (
    select written.ordinal, position, min(dependent_position) as below
    from written
    inner join typed_word on written.ordinal = typed_word.ordinal and head_position = position
    where label in ('coord_arg12 ARG1', 'poss_arg2 ARG2') or (label = 'adj_arg1 ARG1' and form in ('how', 'why'))
        or (kind = 'conj' and regexp_matches(label, '12 ARG2|123 ARG3'))
    group by all
),

resolved as (
    select arc.*, coalesce(stand_in.below, arc.dependent_position) as argument_position
    from written as arc
    left join stand_in('enju_links') as stand_in
        on arc.ordinal = stand_in.ordinal and arc.dependent_position = stand_in.position
)

select
    arc.ordinal,
    arc.head_position as predicate_position, -- The predicate's position, or 0 for the root.
    arc.argument_position, -- The position of the argument's head word.
    arc.dependent_position as source_dependent_position,
    coalesce(predicate.kind, 'root') as predicate_kind, -- The start of the predicate's type, such as verb or det.
    split_part(arc.label, ' ', 2) as argument_role, -- ARG1 to ARG4, or MOD.
    regexp_extract(arc.label, 'arg([0-9]+) ', 1) as predicate_roles, -- The numbers of all the predicate's arguments.
    predicate.form as predicate_word, -- The predicate, in lower case.
    predicate.tag as predicate_tag, -- The predicate's tag.
    coalesce(argument.kind, 'noun') as argument_kind, -- The start of the argument's own predicate type.
    argument.tag as argument_tag -- The argument's tag.
from resolved as arc
inner join typed_word as argument on arc.ordinal = argument.ordinal and arc.argument_position = argument.position
left join typed_word as predicate on arc.ordinal = predicate.ordinal and arc.head_position = predicate.position
