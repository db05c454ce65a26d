-- Whether two words are an adverbial such as "at least", "in vitro" or "per se".
create macro is_fixed_phrase(first_word, second_word) as
lower(concat(first_word, ' ', second_word)) in (
    select array_to_string(fixed_phrase.words, ' ') from fixed_phrase where labels[1] = 'advmod'
)
