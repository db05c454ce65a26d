-- Stores the terms and entities of a merge. A term keeps its id unless the other side gave that to another.
create temp table staged_term_id as
with spans as (
    select
        passage, terms[1] as span_key, arg_min(item, (not is_kept, side)) as term_id,
        bool_or(term_stays) as stays, min(side) as side
    from staged_verdict
    where kind = 'term'
    group by all
)

select
    passage,
    span_key,
    case
        when term_id is null
            or row_number() over (partition by passage, term_id order by not stays, side, span_key) = 1 then term_id
        else 'T' || (
            coalesce(max(try_cast(regexp_extract(term_id, '\d+$') as integer)) over (partition by passage), 0)
            + row_number() over (partition by passage order by span_key)
        )
    end as new_term_id
from spans;

insert into term by name
select
    merged.corpus, merged.sentence_id, new_term_id as term_id, case when is_kept then sem end as sem,
    positions[1] as first_position, positions[2] as last_position, form
from staged_verdict as verdict
join staged_merged as merged using (passage, new_sentence_id)
join staged_term_id as ids on ids.passage = verdict.passage and span_key = terms[1]
join term on term.rowid = source_row
where term_stays
qualify row_number() over (partition by verdict.passage, span_key order by not is_kept, key) = 1
order by ordinal, positions;

insert into entity by name
select
    merged.corpus, merged.sentence_id, entity_id, sem,
    positions[1] as first_position, positions[2] as last_position, form
from staged_verdict
join staged_merged as merged using (passage, new_sentence_id)
join entity on entity.rowid = source_row
where kind = 'entity' and is_kept
order by ordinal, place, key
