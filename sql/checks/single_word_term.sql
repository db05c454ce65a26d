-- A term is a single word, though only multiword terms are marked.
-- One row is one such term.
select
    'warning' as severity, corpus, run, sentence_id, file, line,
    format('The {} is one token. Remove it, and name the word itself in relations.', label) as message
from checked_term
where first_position = last_position
