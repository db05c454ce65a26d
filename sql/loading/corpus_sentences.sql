-- Stores the staged sentences as a corpus's.
insert into sentence by name
select
    $corpus as corpus,
    coalesce(stated_id, stated_number::varchar, ordinal::varchar) as sentence_id,
    ordinal,
    coalesce(text, regexp_replace(trim(tokens, chr(10)), '\n+', ' ', 'g')) as text,
    document_id,
    $is_converted or ordinal in (
        select ordinal from staged_lines where regexp_matches(text, '\x1f[0-9]') and contains(text, chr(31))
    ) as has_positions,
    fields,
    file,
    line
from staged_sentence
order by ordinal
