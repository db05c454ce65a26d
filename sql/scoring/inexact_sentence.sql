-- The sentences in which heads or dependents may agree without being spelt alike. One row is one such sentence.
-- Everywhere else, spelling can serve as a join key.
create macro inexact_sentence(corpus_name, run_name) as table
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
    select sentence_id, true, true from sentence where corpus = corpus_name and has_positions
    union all
    select sentence_id, true, true from system_token where corpus = corpus_name and run = run_name and form <> gold_form
)

select sentence_id, bool_or(in_head) as has_inexact_head, bool_or(in_dependent) as has_inexact_dependent
from reasons
group by sentence_id
