-- The terms that checks read, beside the tokens that they span. One row is one term of a corpus.
-- Public: checks
with token_lists as (
    select corpus, sentence_id, list(form order by position) as forms
    from token
    semi join (from checked_sentence where run is null) using (corpus, sentence_id)
    semi join term using (corpus, sentence_id)
    group by corpus, sentence_id
)

select
    sentence_key,
    run,
    ordinal,
    file,
    term.*,
    concat('term ', term_id || ' ', '"', form, '"') as label, -- How a message names the row.
    case when has_tokens then len(forms) end as token_count, -- The length of the sentence, if it is known.
    (first_position between 1 and last_position and (token_count is null or last_position <= token_count)) is true
        as is_in_range, -- Whether the span runs forwards and lies within the sentence.
    case when has_tokens and is_in_range then array_to_string(forms[first_position:last_position], ' ') end
        as spanned_text -- The tokens of the span, between spaces.
from term
join checked_sentence using (corpus, sentence_id)
left join token_lists using (corpus, sentence_id)
where run is null
