-- Whether a word can be the token at its position: the token itself, part of it, or the end of a term or joined word.
-- A file without text shows no token for an ellip, a part or a term.
create macro fits_token(word, term_text, from_char, to_char, token_form) as
case
    when word = token_form then true
    when term_text is not null then coalesce(suffix(replace(term_text, ' ', ''), replace(token_form, ' ', '')), true)
    when word = 'ellip' then true
    when from_char is not null then coalesce(word = token_form[from_char:to_char], true)
    -- RASP's parses of one sentence may give a token as `ask+ing` and as `asking`.
    when regexp_matches(word || ' ' || token_form, '(^| )[a-z]+[+][a-z]*( |$)') then true
    else coalesce(suffix('_' || replace(lower(word), ' ', '_'), '_' || replace(lower(token_form), ' ', '_')), false)
end
