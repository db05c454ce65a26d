-- A relation names a word that its sentence does not have.
-- One row is one such word. Text without positions may not be tokenised, so there any whole word of the text will do.
with strangers as (
    select sentence_key, form, min(line) as line
    from checked_mention
    anti join checked_token using (sentence_key, form)
    where form <> 'ellip' and term_id is null and first_char is null
    group by sentence_key, form
)

select
    'error' as severity, corpus, run, sentence_id, file, strangers.line,
    format('"{}" is not a word of the sentence. Spell it as the sentence does.', form) as message
from strangers
join checked_sentence using (sentence_key)
where text is not null
    and (has_positions or not regexp_matches(
        text,
        if(regexp_matches(form, '^[\pL\pN]') and form <> 'n''t', '(^|[^\pL\pN])', '') || regexp_escape(form)
        || if(regexp_matches(form, '[\pL\pN]$'), '($|[^\pL\pN]|n''t|not)', '')
    ))
