-- Two terms share a token.
-- One row is one term that starts inside another.
select
    'error' as severity, corpus, run, sentence_id, file, line,
    format(
        'The {} at {}:{} overlaps the {}. Correct a span, or keep only the outer term.',
        label, first_position, last_position, arg_max(label, last_position) over earlier
    ) as message
from checked_term
where is_in_range
window earlier as (
    partition by sentence_key order by first_position, last_position desc, term_id
    rows between unbounded preceding and 1 preceding
)
qualify max(last_position) over earlier >= first_position
