-- Stores the notes of a merge: those that are kept, and then one for each conflict, with what each side has.
create temp table staged_merged_note as
with names as (
    select any_value(corpus) filter (side = 'a') as a, any_value(corpus) filter (side = 'b') as b from staged_side
),

analyses as (
    select 'relation' as kind, source_row, written_row(staged_relation, has_positions) as written
    from staged_relation
    where relation_id is null
    union all
    select kind, source_row, concat_ws(
        ' ', kind, coalesce(new_term_id, item), positions[1] || ':' || positions[2], '"' || form || '"', sem
    )
    from staged_verdict as verdict
    join (
        select 'term' as kind, rowid as source_row, form, sem from term
        union all
        select 'entity', rowid, form, sem from entity
    ) using (kind, source_row)
    left join staged_term_id as ids on ids.passage = verdict.passage and span_key = terms[1] and kind = 'term'
    union all
    select 'markup', rowid, concat_ws(' ', part, nullif(item, ''), name || '="' || text || '"')
    from markup
    where role = 'attribute'
),

disputed as (
    select verdict.*, coalesce(written, item || '="' || fields[item] || '"') as written
    from staged_verdict as verdict
    join staged_source using (passage, side, sentence_id)
    left join analyses using (kind, source_row)
    where is_disputed
),

texts as (
    select passage, side, 'text "' || string_agg(text, '" "' order by ordinal) || '"' as text
    from staged_source
    group by all
),

conflicts as (
    select
        passage, new_sentence_id, min(place) as place,
        string_agg(written, ' ' order by written) filter (in_a) as in_a,
        string_agg(written, ' ' order by written) filter (in_b) as in_b
    from disputed
    group by passage, new_sentence_id, kind, topic
    union all
    select
        passage, arg_min(new_sentence_id, ordinal), 0,
        any_value(texts.text) filter (side = 'a'), any_value(texts.text) filter (side = 'b')
    from staged_passage
    join staged_merged using (passage)
    join texts using (passage)
    where is_text_disputed or is_deleted
    group by passage
    union all
    select
        passage, new_sentence_id, 0,
        'tags ' || string_agg(rivals['a'], ' ' order by position),
        'tags ' || string_agg(rivals['b'], ' ' order by position)
    from staged_merged_token
    where is_disputed
    group by passage, new_sentence_id
),

notes as (
    select passage, new_sentence_id, false as is_conflict, place, text, category, copies
    from staged_verdict
    join note on note.rowid = source_row
    where kind = 'note' and is_kept
    union all
    select
        passage, new_sentence_id, true, place,
        format('{}: {} | {}: {}', a, coalesce(in_a, 'nothing'), b, coalesce(in_b, 'nothing')), 'conflict', null
    from conflicts, names
)

select
    corpus, sentence_id, notes.text, category, copies, ordinal,
    row_number() over (partition by sentence_id order by is_conflict, place, notes.text, category) as note_id
from notes
join staged_merged using (passage, new_sentence_id);

insert into note by name select * exclude (copies, ordinal) from staged_merged_note order by ordinal, note_id
