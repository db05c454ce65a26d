-- The tokens that checks read. One row is one token of a corpus or run, in a sentence whose tokens are all known.
-- Public: checks
with tokens as (
    select sentence_key, corpus, run, has_positions, position, token.form, term_id
    from token
    join checked_sentence using (corpus, sentence_id)
    left join term_token using (corpus, sentence_id, position)
    where run is null and has_tokens
    union all
    select sentence_key, sentence.corpus, sentence.run, true, generate_subscripts(tokens, 1), unnest(tokens), null
    from system_sentence as parsed
    join checked_sentence as sentence on -1 - parsed.rowid = sentence_key
    where has_tokens
)

select
    sentence_key,
    corpus,
    run,
    position,
    form,
    term_id, -- The id of the term that holds the token, if one does.
    case when has_positions then form || ':' || position else form end as node,
    not regexp_matches(form, '[\pL\pN\p{Sc}%&#]') as is_punctuation -- Whether the token is only punctuation.
from tokens
where form <> ''
