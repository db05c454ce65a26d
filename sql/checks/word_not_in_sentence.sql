-- A relation names a word that its sentence does not have.
-- One row is one such word. Without a position, any whole word of the text will do, since it may not be tokenised.
with strangers as (
    select sentence_key, list({'form': form, 'line': line, 'has_position': has_position}) as words
    from (
        select sentence_key, form, min(line) as line, count(position) > 0 as has_position
        from checked_mention
        anti join checked_token using (sentence_key, form)
        where form <> 'ellip' and term_id is null and first_char is null
        group by sentence_key, form
    )
    group by sentence_key
),

in_context as (
    select corpus, run, sentence_id, file, has_tokens, spaced_out(text) as spaced_text, unnest(words, recursive := true)
    from strangers
    join checked_sentence using (sentence_key)
    where text is not null
)

select
    'error' as severity, corpus, run, sentence_id, file, line,
    format('"{}" is not a word of the sentence. Spell it as the sentence does.', form) as message
from in_context
where has_position and has_tokens or not contains(spaced_text, spaced_out(form))
