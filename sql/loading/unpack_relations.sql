-- Unpacks the staged lines (see `RelationLines`). One row is one relation as its file wrote it.
create or replace temp view incoming_relation with (defer_binding) as
with packed as (
    select ordinal, first_id, line, unnest(lines) as text, generate_subscripts(lines, 1) - 1 as place
    from (select ordinal, first_id, line, string_split(text, chr(10)) as lines from staged_lines)
),

split as (
    select ordinal, first_id + place as relation_id, line + place as line, string_split(text, ' ') as items
    from packed
),

slotted as (
    select
        ordinal,
        relation_id,
        line,
        items[1] as type,
        nullif(case when has_subtype then items[2] end, '_') as subtype,
        nullif(items[2 + has_subtype::integer], '_') as head,
        nullif(items[3 + has_subtype::integer], '_') as dependent,
        nullif(items[4 + has_subtype::integer], '_') as initial_gr
    from (select *, items[1] in (select type from gr_type where slots[1] = 'subtype') as has_subtype from split)
),

fielded as (
    select
        *,
        case when contains(head, chr(31)) then string_split(head, chr(31)) end as head_fields,
        case when contains(dependent, chr(31)) then string_split(dependent, chr(31)) end as dependent_fields
    from slotted
)

select
    ordinal,
    relation_id,
    type,
    replace(subtype, chr(30), ' ') as subtype,
    replace(coalesce(head_fields[1], head), chr(30), ' ') as head,
    replace(coalesce(dependent_fields[1], dependent), chr(30), ' ') as dependent,
    replace(initial_gr, chr(30), ' ') as initial_gr,
    nullif(head_fields[2], '')::integer as head_position,
    nullif(dependent_fields[2], '')::integer as dependent_position,
    nullif(head_fields[3], '') as head_term,
    nullif(dependent_fields[3], '') as dependent_term,
    head_fields[4]::integer as head_first_char,
    head_fields[5]::integer as head_last_char,
    dependent_fields[4]::integer as dependent_first_char,
    dependent_fields[5]::integer as dependent_last_char,
    null::varchar as rule,
    line
from fielded
