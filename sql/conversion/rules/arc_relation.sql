-- The relation that each arc of the finished tree becomes. One row is one relation, or one marker that a rule took up.
create macro arc_relation(context_table) as table
with ruled as (
    select
        *,
        -- A modifier that commas set off after a noun, or between a subject and its verb, is the noun's text adjunct.
        case
            when label = 'parataxis' and node between head_subject and parent then head_subject
            when not follows_comma or label not in ('prep', 'vmod', 'advcl', 'advmod') then null
            when is_head_noun and node > parent and label <> 'advmod' then parent
            when node between head_subject and parent then head_subject
            when word in ('however', 'though') and label = 'advmod' then parent
        end as interrupted
    from ruled_arc(context_table)
    where rule is not null
)

select
    case when interrupted is null then rule else 'text-adjunct' end as rule,
    case
        when rule in ('opening-coordinator', 'reporting-clause') then node
        when rule = 'modifier' and label in ('nsubj', 'nsubjpass') then head_subject
        when rule = 'conjunct' and label = 'conj' and node < parent then coalesce(inner_coordinator, parent)
        else coalesce(interrupted, parent)
    end as head_node,
    case
        when rule in ('relative-subject', 'relative-object') then grandparent
        when rule in ('opening-coordinator', 'reporting-clause', 'bare-possessor') then parent
        else node
    end as dependent_node,
    case
        when has_to then 'to'
        when label = 'rcmod' and that is not null then 'that'
        when that is distinct from subject and that is distinct from object and that is not null then 'that'
    end as marker,
    case
        when rule not in ('subject', 'relative-subject') then null
        when is_head_passive then 'obj'
        when node > parent and head_class <> 'be' then 'inv'
    end as initial_gr,
    label,
    is_head_noun and tag ^@ 'N' as joins_nouns,
    head_class = 'speech' as is_reported,
    arc
from ruled
