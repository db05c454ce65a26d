-- The outermost term that holds each token. One row is one token that lies in a term.
select corpus, sentence_id, position, unnest(arg_min(
    {'term_id': term_id, 'sem': sem, 'form': form, 'first_position': first_position, 'last_position': last_position},
    (first_position - last_position, first_position, term_id)
))
from (select *, unnest(generate_series(first_position, last_position)) as position from term)
group by corpus, sentence_id, position
