-- Which sides of a merge have each item. One row is one distinct item, as one side that has it wrote it.
-- Repeats pair off first with first.
create temp table staged_tally as
with turns as (
    select
        *,
        row_number() over (partition by passage, side, kind, key order by source_row) as turn,
        row_number() over (partition by passage, side, kind order by source_row) as place
    from staged_item
)

select
    passage, kind, key, turn,
    unnest(arg_min(
        {'side': side, 'sentence_id': sentence_id, 'source_row': source_row, 'item': item, 'topic': topic,
            'words': words, 'terms': terms},
        (side = 'base', side <> chosen_side)
    )),
    min(place) as place,
    bool_or(side = case when lacking_side = 'a' then 'b' else 'a' end) as in_a,
    bool_or(side = case when lacking_side = 'b' then 'a' else 'b' end) as in_b,
    bool_or(side = 'base') as in_base,
    list((side, sentence_id, item)::varchar) as copies
from turns
join staged_passage using (passage)
group by passage, kind, key, turn;

-- A deletion stands unless the other annotator has worked on the passage.
delete from staged_passage
where is_deleted and not is_text_edited and passage not in (select passage from staged_tally where in_a <> in_base)
