-- Enju's predicate-argument structures as basic Stanford dependencies. A copula stays the head of its clause.
-- One row is one word, with the one arc that places it, or one understood subject.
-- Public: conversion
create macro enju_arc(corpus_name, run_name, first_ordinal, last_ordinal) as table
with enju_arguments as materialized (
    from enju_argument(corpus_name, run_name, first_ordinal, last_ordinal)
),

predicate as materialized (
    from enju_predicate('enju_arguments')
),

-- The "by" of a passive and the "to" of a dative, which the verb's arc passes over; and relative pronouns.
about_word as materialized (
    select
        ordinal,
        argument_position as position,
        min(predicate_position) filter (predicate_kind in ('lgs', 'dtv')) as marker,
        min(predicate_position) filter (predicate_kind = 'relative') as pronoun,
        min(predicate_position) filter (predicate_kind = 'verb') as verb,
        min(predicate_word) filter (predicate_kind = 'conj' and argument_role <> 'ARG1') as subordinator
    from enju_arguments
    group by all
),

enju_context as materialized (
    select
        argument.*,
        own.* exclude (ordinal, position),
        about_argument.marker,
        about_argument.subordinator,
        case when about_argument.pronoun = predicate_position + 1 then about_argument.pronoun end as following_pronoun,
        about_predicate.verb as clause_position,
        coalesce(below.is_finite, argument_tag in ('VBZ', 'VBP', 'VBD')) as is_argument_finite,
        below.passive_position = predicate_position as is_passive_auxiliary,
        predicate_word in (select word from word_class where class = 'be') as is_copula,
        predicate_word in (',', ';', ':', '--', '-') as is_mark
    from enju_arguments as argument
    left join predicate as own on argument.ordinal = own.ordinal and predicate_position = own.position
    left join predicate as below on argument.ordinal = below.ordinal and argument_position = below.position
    left join about_word as about_argument
        on argument.ordinal = about_argument.ordinal and argument_position = about_argument.position
    left join about_word as about_predicate
        on argument.ordinal = about_predicate.ordinal and predicate_position = about_predicate.position
)

select
    ordinal,
    suggested.head_position,
    suggested.dependent_position,
    suggested.label,
    source_head_position,
    source_dependent_position
from enju_candidate('enju_context')
where suggested.head_position <> suggested.dependent_position
qualify row_number() over (
    partition by ordinal, suggested.dependent_position order by preference, suggested, source_dependent_position
) = 1
union all
select ordinal, predicate_position, argument_position, 'xsubj', predicate_position, source_dependent_position
from enju_context
where predicate_kind = 'verb' and argument_position = subject_position and not is_finite
