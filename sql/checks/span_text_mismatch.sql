-- A term's text differs from the tokens of its span.
-- One row is one such term. Spacing does not count, since a term's text need not be tokenised.
select
    'error' as severity, corpus, run, sentence_id, file, line,
    format(
        'The {} has the span {}:{}, which reads "{}". Correct the span or the text.',
        label, first_position, last_position, spanned_text
    ) as message
from checked_term
where replace(form, ' ', '') <> replace(spanned_text, ' ', '')
