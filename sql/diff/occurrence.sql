-- Which occurrence of a word a position names, from 0. It is 0 too if the other tokens have more or fewer of them.
create macro occurrence(word, word_position, own_tokens, other_tokens) as
case
    when own_tokens[word_position] = word
        and len(list_filter(own_tokens, lambda form: form = word)) = len(list_filter(other_tokens, lambda form: form = word))
        then len(list_filter(own_tokens[:word_position - 1], lambda form: form = word))::integer
    else 0
end
