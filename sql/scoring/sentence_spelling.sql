-- Whether a sentence's heads, or its dependents, may agree without being spelt alike. Where they may not,
-- spelling can serve as a join key. One row is one of gold's sentences.
create macro sentence_spelling(corpus_name, run_name) as table
with words as (
    select sentence_id, head, dependent, head_term, dependent_term from relation where corpus = corpus_name
    union all
    select sentence_id, head, dependent, head_term, dependent_term
    from system_output
    where corpus = corpus_name and run = run_name
),

reasons as (
    select
        sentence_id,
        head = 'ellip' or contains(head, '_') or contains(head, ' ') or head_term is not null as in_head,
        dependent = 'ellip' or contains(dependent, '_') or contains(dependent, ' ') or dependent_term is not null
            as in_dependent
    from words
    where in_head or in_dependent
    union all
    select sentence_id, true, true from system_token where corpus = corpus_name and run = run_name and form <> gold_form
)

select
    sentence_id,
    ordinal,
    coalesce(bool_or(has_positions or in_head), false) as has_inexact_head,
    coalesce(bool_or(has_positions or in_dependent), false) as has_inexact_dependent
from sentence
left join reasons using (sentence_id)
where corpus = corpus_name
group by sentence_id, ordinal
