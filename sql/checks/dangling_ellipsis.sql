-- An ellipsis links to a token or term that its sentence does not have.
-- One row is one such link. A bare `ellip` links to nothing by design, and passes.
with links as (
    select sentence_key, node, position, term_id, min(line) as line
    from checked_mention
    anti join checked_token using (sentence_key, position)
    anti join checked_term using (sentence_key, term_id)
    where form = 'ellip' and node <> 'ellip'
    group by all
)

select
    'error' as severity, corpus, run, sentence_id, file, links.line,
    format('{} links to nothing. Give the position or term of the elided word, or write plain ellip.', node) as message
from links
join checked_sentence using (sentence_key)
-- A run keeps no terms, but a reference that was resolved has the term's position.
where case when term_id is null then has_tokens else position is null end
