-- Gives term references their text, and a position to the words that occur once. One row is one relation.
create or replace temp view completed_relation with (defer_binding) as
with named_terms as (
    select ordinal, term_id, arg_min(form, rowid) as form, arg_min(last_position, rowid) as last_position
    from staged_term
    group by all
),

tokens as (
    select ordinal, form, position
    from staged_token
    -- Relations that were converted, or are staged again, have their positions already.
    where form <> 'ellip' and ordinal in (select ordinal from staged_lines)
),

single_words as (
    from single_word('tokens')
)

select
    incoming.* replace (
        case when incoming.head = 'ellip' then 'ellip' else coalesce(head_terms.form, incoming.head) end as head,
        case
            when incoming.dependent = 'ellip' then 'ellip' else coalesce(dependent_terms.form, incoming.dependent)
        end as dependent,
        coalesce(incoming.head_position, heads.position) as head_position,
        coalesce(incoming.dependent_position, dependents.position) as dependent_position
    ),
    head_terms.last_position as head_term_end,
    dependent_terms.last_position as dependent_term_end
from incoming_relation as incoming
left join named_terms as head_terms
    on incoming.ordinal = head_terms.ordinal and incoming.head_term = head_terms.term_id
left join named_terms as dependent_terms
    on incoming.ordinal = dependent_terms.ordinal and incoming.dependent_term = dependent_terms.term_id
left join single_words as heads
    on incoming.ordinal = heads.ordinal and incoming.head = heads.form
left join single_words as dependents
    on incoming.ordinal = dependents.ordinal and incoming.dependent = dependents.form
