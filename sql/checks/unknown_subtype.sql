-- A subtype or initial_gr is not one that the scheme defines for its type.
-- One row is one such relation. Case does not count, since `to` and `that` are words of the sentence.
with allowed as (
    select
        type,
        case
            -- The slot of a clausal subject holds its complementiser.
            when type = 'csubj' then ['obj', 'inv', 'that', 'whether', 'if', 'for']
            when 'initial_gr' in slots then ['obj', 'inv', 'rais']
            else subtypes
        end as choices
    from gr_type
)

select
    'warning' as severity, corpus, run, sentence_id, file, line,
    format(
        '{} has the unknown {} "{}". Use one of: {}.',
        written_relation(type, subtype, head_node, dependent_node, initial_gr),
        case when subtype is null then 'initial_gr' else 'subtype' end, coalesce(subtype, initial_gr),
        array_to_string(choices || ['_'], ', ')
    ) as message
from checked_relation
join allowed using (type)
-- A general type such as `mod` lists no subtypes, and may carry those of the types beneath it.
where choices <> [] and not list_contains(choices, lower(coalesce(subtype, initial_gr)))
