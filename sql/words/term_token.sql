-- The outermost term that holds each token. One row is one token that lies in a term.
select corpus, sentence_id, position, unnest(arg_min(
    {'term_id': term_id, 'sem': sem, 'form': form, 'first_position': first_position, 'last_position': last_position},
    (first_position - last_position, first_position, term_id)
))
-- A mistyped span may run far past the longest sentence allowed.
from (select *, unnest(generate_series(first_position, least(last_position, 2000))) as position from term)
group by corpus, sentence_id, position
