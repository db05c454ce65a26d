-- What a staged run and its corpus have that can pair their sentences. There is one row.
select
    arg_min(file, ordinal) as file,
    bool_or(is_lemmatised) as is_system_lemmatised,
    (select is_lemmatised from corpus where corpus = $corpus) as is_gold_lemmatised,
    -- A failed parse may have no tokens, but every other sentence must.
    count(tokens) > 0 and count_if(tokens is null and ordinal in (select ordinal from staged_lines)) = 0
        as has_system_text,
    (select 2 * count(text) > count(*) from sentence where corpus = $corpus) as has_gold_text
from staged_sentence
