-- Whether a head or dependent can be only one thing in its sentence. A repeated word with no position is not.
create macro is_one_word(word, word_position, word_term, sentence_text) as
case
    when word is null or word = 'ellip' then false
    when word_position is not null or word_term is not null then true
    else coalesce(len(string_split(sentence_text, word)) = 2, false)
end
