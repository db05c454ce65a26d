-- The sentences that checks read: those of every corpus, and those of every run as its parser split them.
-- One row is one sentence.
select
    sentence.rowid as sentence_key, -- Names a sentence of a corpus or run within one query. Loading changes it.
    corpus,
    null::varchar as run, -- The run that the row belongs to. NULL if it belongs to the corpus itself.
    sentence_id,
    ordinal,
    file,
    line,
    case when not is_lemmatised then text end as text, -- The text, if the relations spell their words as it does.
    has_positions,
    text is not null and not is_lemmatised as has_tokens -- Whether all of the sentence's tokens are known.
from sentence
join corpus using (corpus)
union all
select
    -1 - parsed.rowid,
    corpus,
    run,
    sentence_id,
    system_ordinal,
    parsed.file,
    parsed.line,
    case when not is_lemmatised then coalesce(array_to_string(tokens, ' '), sentence.text) end,
    -- A run does not record which of its positions were inferred, so all are shown.
    true,
    tokens is not null and not is_lemmatised
from system_sentence as parsed
left join sentence using (corpus, sentence_id)
