-- The staged sentences' tokens. One row is one token that the file gives.
create or replace temp view staged_token as
select ordinal, position, form
from (
    select ordinal, unnest(forms) as form, generate_subscripts(forms, 1) as position
    from (select ordinal, string_split(tokens, chr(10)) as forms from staged_sentence where tokens is not null)
)
where form <> ''
