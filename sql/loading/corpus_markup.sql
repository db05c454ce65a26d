-- Stores the staged markup as a corpus's. Relations get their ids, and the paths of groups their file's number.
insert into markup by name
with offsets as (
    select sentence_id, min(relation_id) - 1 as relations_before from relation where corpus = $corpus group by all
)

select
    corpus,
    case when part <> 'group' then sentence_id end as sentence_id,
    markup_id,
    part,
    case part
        when 'relation' then (relations_before + item::integer)::varchar
        when 'group' then file_number || item
        else item
    end as item,
    role,
    name,
    case when role = 'group' then file_number || staged_markup.text else staged_markup.text end as text,
    is_xml
from staged_markup
join sentence using (ordinal)
left join offsets using (sentence_id)
where corpus = $corpus and (part <> 'relation' or relations_before is not null)
order by markup_id
