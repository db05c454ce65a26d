-- Collapsed and propagated Stanford dependencies as basic ones.
-- One row is one arc.
-- Public: conversion
create macro stanford_collapsed_arc(corpus_name, run_name, first_ordinal, last_ordinal) as table
with link as materialized (
    select *, preposition_positions as prep, conjunction_positions as cc
    from stanford_collapsed_link(corpus_name, run_name, first_ordinal, last_ordinal)
),

governing_preposition as (
    select ordinal, dependent_position as head_position, min(prep[-1]) as head_preposition
    from link
    where pronoun_position is null
    group by all
),

in_context as (
    select
        *,
        -- prepc_according_to(h, to) comes with pobj(h, x).
        max(dependent_position) filter (plain_label = 'prepc') over siblings as object_of,
        -- A copy node, or a preposition said again, shows that prepositional phrases are coordinated.
        case
            when is_from_copy then max(prep[-1]) filter (not is_from_copy) over siblings
            when plain_label = 'conj' then case when prep is null then head_position else head_preposition end
        end as first_conjunct
    from link
    left join governing_preposition using (ordinal, head_position)
    window siblings as (partition by ordinal, head_position order by dependent_position)
),

expanded as (
    select
        *,
        case
            when plain_label = 'pobj' and object_of is not null then [(object_of, dependent_position, 'pobj')]
            when prep is null and is_prepositional then []
            when prep is null then [(head_position, coalesce(pronoun_position, dependent_position), plain_label)]
            else [
                (
                    coalesce(first_conjunct, head_position),
                    case when len(prep) = 3 then prep[1] else prep[-1] end,
                    case when first_conjunct is null then 'prep' else 'conj' end
                ),
                (
                    prep[-1],
                    coalesce(pronoun_position, dependent_position),
                    case when plain_label = 'prepc' then 'pcomp' else 'pobj' end
                )
            ]
        end as main_arcs,
        case
            when len(prep) = 3 then [(prep[1], prep[2], 'pobj'), (prep[2], prep[3], 'prep')] -- in addition to
            when len(prep) = 2 then [(prep[2], prep[1], 'mwe')] -- such as
            else []
        end as preposition_arcs,
        case
            when cc is null or first_conjunct is null then []
            when len(cc) = 3 then [(first_conjunct, cc[2], 'cc'), (cc[2], cc[1], 'advmod'), (cc[2], cc[3], 'mwe')]
            when len(cc) = 2 then [(first_conjunct, cc[2], 'cc'), (cc[2], cc[1], 'cc')] -- but not
            else [(first_conjunct, cc[1], 'cc')]
        end as conjunction_arcs
    from in_context
)

select
    ordinal,
    basic[1] as head_position,
    basic[2] as dependent_position,
    basic[3] as label,
    expanded.head_position as source_head_position,
    expanded.dependent_position as source_dependent_position
from expanded, unnest(main_arcs || preposition_arcs || conjunction_arcs) as arcs (basic)
