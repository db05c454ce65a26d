-- Text with one space round every word and mark, so that one such text contains another only as whole words.
create macro spaced_out(words) as
regexp_replace(
    ' ' || regexp_replace(replace(words, 'cannot', 'can not'), 'n''t|[^\pL\pN]', ' \0 ', 'g') || ' ', ' +', ' ', 'g'
)
