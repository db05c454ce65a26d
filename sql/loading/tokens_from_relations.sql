-- Where a file has positions but no text, its relations show the only tokens there are.
insert into token by name
with textless as (
    select sentence_id from sentence where corpus = $corpus and has_positions and text is null
),

words as (
    select
        sentence_id,
        unnest([head, dependent]) as form,
        unnest([head_position, dependent_position]) as position,
        unnest([head_first_char, dependent_first_char]) as first_char
    from relation
    semi join textless using (sentence_id)
    where corpus = $corpus
)

select $corpus as corpus, sentence_id, position, min(form) as form
from words
where position is not null and first_char is null and form <> 'ellip'
group by sentence_id, position
