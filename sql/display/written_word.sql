-- A head or dependent as GR XML writes it: `cells:4`, `*T1*`, `ellip=4` or `terminal:3[3:10]`.
create macro written_word(word, word_position, word_term, from_char, to_char) as
case
    when word = 'ellip' then concat(word, '=' || coalesce('*' || word_term || '*', word_position::varchar))
    when word_term is not null then '*' || word_term || '*'
    else word || coalesce(':' || word_position, '') || coalesce('[' || from_char || ':' || to_char || ']', '')
end
