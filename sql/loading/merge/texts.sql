-- The sentences to merge, with their tokens, and their text as positions count it. One row is one sentence of a side.
with listed as (
    select corpus, sentence_id, map(list(position), list(form)) as forms, max(position) as last_position
    from token
    semi join staged_side using (corpus)
    group by all
)

select
    side,
    sentence_id,
    case when text is not null then [coalesce(forms[position], '') for position in range(1, last_position + 1)] end
        as tokens,
    case when has_positions and text is not null then array_to_string(tokens, ' ') else text end as layout
from sentence
join (from staged_side where side <> 'into') using (corpus)
left join listed using (corpus, sentence_id)
order by side, ordinal
