-- A term's span is missing, runs backwards or goes outside its sentence.
-- One row is one such term.
select
    'error' as severity, corpus, run, sentence_id, file, line,
    concat(
        'The ', label, ' has ', coalesce('the span ' || first_position || ':' || last_position, 'no span'),
        '. Give its first and last token, from 1', ' to ' || token_count, '.'
    ) as message
from checked_term
where not is_in_range
