-- Stores the relations of a merge. Disputed ones get the new positions and term ids too, for their notes.
create temp table staged_relation as
select
    relation.* exclude (line) replace (
        merged.corpus as corpus,
        merged.sentence_id as sentence_id,
        case when is_kept then row_number() over (order by not is_kept, ordinal, place, key, turn) end as relation_id,
        coalesce(positions[1], head_position) as head_position,
        coalesce(positions[2], dependent_position) as dependent_position,
        coalesce(heads.new_term_id, head_term) as head_term,
        coalesce(dependents.new_term_id, dependent_term) as dependent_term
    ),
    has_positions,
    source_row,
    copies
from staged_verdict as verdict
join staged_merged as merged using (passage, new_sentence_id)
join relation on relation.rowid = source_row
left join staged_term_id as heads on heads.passage = verdict.passage and heads.span_key = terms[1]
left join staged_term_id as dependents on dependents.passage = verdict.passage and dependents.span_key = terms[2]
where kind = 'relation';

insert into relation by name
select * exclude (has_positions, source_row, copies)
from staged_relation
where relation_id is not null
order by relation_id
