-- The sentences in which words may agree without being spelt alike. One row is one reason for one sentence.
-- Only these need every gold relation compared with every system relation.
create macro inexact_sentence(corpus_name, run_name) as table
select sentence_id from sentence where corpus = corpus_name and has_positions
union all
select sentence_id from system_token where corpus = corpus_name and run = run_name and form <> gold_form
union all
select sentence_id
from (
    select sentence_id, head, dependent, head_term, dependent_term from relation where corpus = corpus_name
    union all
    select sentence_id, head, dependent, head_term, dependent_term
    from system_output
    where corpus = corpus_name and run = run_name
)
where head = 'ellip' or contains(head, '_') or contains(head, ' ') or head_term is not null
    or dependent = 'ellip' or contains(dependent, '_') or contains(dependent, ' ') or dependent_term is not null
