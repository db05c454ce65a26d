-- The distinct words of a text that show which sentence it is: not `ellip`, term references or punctuation.
create macro telling_words(text) as
list_filter(
    list_distinct(regexp_extract_all(lower(regexp_replace(text, '\*\w+\*', '', 'g')), '[\pL\pN]+')),
    lambda word: word <> 'ellip'
)
