-- The tokens that checks read. One row is one token of a corpus or run, in a sentence whose tokens are all known.
-- Public: checks
with tokens as (
    select sentence_key, corpus, run, has_positions, position, form
    from token
    join checked_sentence using (corpus, sentence_id)
    where run is null and has_tokens
    union all
    select sentence_key, sentence.corpus, sentence.run, true, generate_subscripts(tokens, 1), unnest(tokens)
    from system_sentence as parsed
    join checked_sentence as sentence on -1 - parsed.rowid = sentence_key
    where has_tokens
),

term_tokens as (
    select sentence_key, position, min(coalesce(term_id, '')) as term_id
    from (
        select sentence_key, term_id, unnest(generate_series(first_position, last_position)) as position
        from checked_term
        where spanned_text is not null
    )
    group by sentence_key, position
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
left join term_tokens using (sentence_key, position)
where form <> ''
