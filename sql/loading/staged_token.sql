-- The staged sentences' tokens. One row is one token that the file gives.
create or replace temp view staged_token with (defer_binding) as
select ordinal, position, form, nullif(lemma, '') as lemma, nullif(tag, '') as tag
from (
    select ordinal, unnest(forms) as form, generate_subscripts(forms, 1) as position,
        unnest(string_split(lemmas, chr(10))) as lemma, unnest(string_split(tags, chr(10))) as tag
    from (select *, string_split(tokens, chr(10)) as forms from staged_sentence where tokens is not null)
)
where form <> ''
