-- The sentences to merge, with their tokens, and their text as positions count it. One row is one sentence of a side.
with spaced as (
    -- An empty form holds the place of each token that the file omits.
    select
        corpus, sentence_id, position,
        repeat(chr(10), position - lag(position, 1, 1) over (partition by corpus, sentence_id order by position)) || form
            as form
    from token
    semi join staged_side using (corpus)
),

joined as (
    select corpus, sentence_id, string_agg(form, '' order by position) as forms from spaced group by all
)

select
    side,
    sentence_id,
    case when text is not null then forms end as forms,
    concat(text, case when has_positions and text is not null then forms end) as layout
from sentence
join (from staged_side where side <> 'into') using (corpus)
left join joined using (corpus, sentence_id)
order by side, ordinal
