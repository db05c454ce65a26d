-- Aligns the words of sentences that have no text, where gold has the same word at that position.
insert into system_token by name
with words as (
    select
        system_ordinal,
        sentence_id,
        unnest([head, dependent]) as form,
        unnest([head_position, dependent_position]) as position
    from system_output
    where corpus = $corpus and run = $run and coalesce(head_position, dependent_position) is not null
),

unambiguous as (
    select system_ordinal, sentence_id, position, min(form) as form
    from words
    where form <> 'ellip'
    group by all
    having min(form) = max(form)
)

select corpus, $run as run, unambiguous.*, position as gold_position, token.form as gold_form
from unambiguous
join token using (sentence_id, position)
where token.corpus = $corpus and unambiguous.form = case when $is_uncased then lower(token.form) else token.form end
