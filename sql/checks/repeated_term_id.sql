-- Two terms of a sentence have the same id.
-- One row is one term after the first with its id.
select
    'error' as severity, corpus, run, sentence_id, file, line,
    format('The {} has the same id as "{}". Give each its own.', label, first(form) over namesakes) as message
from checked_term
where term_id <> ''
window namesakes as (partition by sentence_key, term_id order by line, first_position)
qualify row_number() over namesakes > 1
