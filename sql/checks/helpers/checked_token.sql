-- The tokens that checks read. One row is one token of a corpus or run, in a sentence whose tokens are all known.
-- Public: checks
with tokens as (
    select sentence_key, corpus, run, has_positions, position, token.form, term_id, tag
    from token
    join checked_sentence using (corpus, sentence_id)
    left join term_token using (corpus, sentence_id, position)
    where run is null and has_tokens
    union all
    select sentence_key, corpus, run, true, position, parsed.form, null, tag
    from (
        select sentence_key, system_sentence.*, generate_subscripts(tokens, 1) as position, unnest(tokens) as form
        from system_sentence
        join checked_sentence on -1 - system_sentence.rowid = sentence_key
        where has_tokens
    ) as parsed
    left join system_token using (corpus, run, system_ordinal, position)
)

select
    sentence_key,
    corpus,
    run,
    position,
    form,
    tag,
    term_id, -- The id of the term that holds the token, if one does.
    case when has_positions then form || ':' || position else form end as node,
    not regexp_matches(form, '[\pL\pN\p{Sc}%&#]') as is_punctuation -- Whether the token is only punctuation.
from tokens
where form <> ''
