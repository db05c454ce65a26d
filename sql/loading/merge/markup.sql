-- Stores the markup of a merge, tied to the new ids. A comment on something that was not kept ends its sentence.
insert into markup by name
with owners as (
    select 'relation' as part, unnest(copies) as copy, sentence_id, relation_id::varchar as item from staged_relation
    union all
    select 'note', unnest(copies), sentence_id, note_id::varchar from staged_merged_note
    union all
    select 'term', unnest(copies), merged.sentence_id, new_term_id
    from staged_verdict as verdict
    join staged_merged as merged using (passage, new_sentence_id)
    join staged_term_id as ids on ids.passage = verdict.passage and span_key = terms[1]
    where term_stays
),

in_sentences as (
    select
        coalesce(placed.sentence_id, owners.sentence_id, merged.sentence_id) as sentence_id,
        markup.part in ('relation', 'note', 'term') and owners.item is null as is_orphan,
        case when not is_orphan then markup.part when markup.part = 'relation' then 'rasp' else 'sentence' end as part,
        case when is_orphan then '' else coalesce(owners.item, markup.item) end as item,
        case when is_orphan then 'end' else role end as role,
        coalesce(placed.item, case when not is_orphan then name end) as name,
        case
            when is_orphan and role = 'attribute' then format('; {} {}="{}"', markup.part, name, markup.text)
            else markup.text
        end as text,
        is_xml and not (is_orphan and markup.role = 'content') as is_xml,
        place
    from staged_verdict as verdict
    join staged_merged as merged using (passage, new_sentence_id)
    join markup on markup.rowid = source_row
    left join owners on owners.part = markup.part and owners.copy = (side, verdict.sentence_id, markup.item)::varchar
    left join owners as placed on placed.part = 'note' and placed.copy = (side, verdict.sentence_id, name)::varchar
    where kind = 'markup' and is_kept
    union all by name
    select merged.sentence_id, part, item, role, markup.text, is_xml, 0 as place
    from staged_merged as merged
    join markup on (markup.corpus, markup.sentence_id) = (chosen_corpus, new_sentence_id)
    where role in ('group', 'order')
),

of_groups as (
    select side, markup.* from markup join staged_side using (corpus) where part = 'group'
),

paths as (
    select side, list(distinct text || '/') as paths
    from markup
    join staged_side using (corpus)
    where role = 'group'
    group by side
),

-- A row of the base goes if one side has the group and has removed the row. Rival values of an attribute are joined.
in_groups as (
    select
        part, item, role, name, is_xml, min(place) as place,
        string_agg(text, ' | ' order by text) as text
    from (
        select part, item, role, name, text, is_xml, min(markup_id) as place, list(side) as sides
        from of_groups
        group by all
    ) as distinct_rows
    where list_has_any(sides, ['a', 'b']) and not ('base' in sides and exists (
        from paths where side not in sides and list_bool_or([starts_with(path, item || '/') for path in paths])
    ))
    group by part, item, role, name, is_xml, case when role <> 'attribute' then distinct_rows.text end
)

select
    (select corpus from staged_side where side = 'into') as corpus,
    row_number() over (order by sentence_id nulls first, place, text) as markup_id,
    sentence_id, part, item, role, name, text, is_xml
from (from in_sentences union all by name from in_groups)
