-- A relation names a term that its sentence does not declare, or a term has no id.
-- One row is one such reference or term.
select
    'error' as severity, corpus, run, sentence_id, file, min(line) as line,
    format('The sentence has no term {}. Correct the reference, or declare the term.', term_id) as message
from checked_mention
anti join checked_term using (sentence_key, term_id)
-- A run keeps no terms, but a reference that was resolved has the term's text.
where form = '*' || term_id || '*'
group by all
union all
select 'error', corpus, run, sentence_id, file, line, format('The {} has no id. Give it one.', label)
from checked_term
where coalesce(term_id, '') = ''
