-- What is annotated in a corpus, in one shape for comparing. One row is one relation, term or note.
-- A term is known by its text and span, so renumbering terms changes nothing.
create macro diff_item(corpus_name) as table
with terms as (
    select sentence_id, term_id, arg_min(form, line) as form, arg_min(first_position, line) as first_position
    from term
    where corpus = corpus_name
    group by sentence_id, term_id
)

select
    relation.sentence_id,
    'relation' as kind, -- What the row is about: sentence, relation, term or note.
    [
        head, case when head = 'ellip' then heads.form end,
        dependent, case when dependent = 'ellip' then dependents.form end
    ] as words,
    [
        coalesce(heads.first_position, head_position), head_first_char, head_last_char,
        coalesce(dependents.first_position, dependent_position), dependent_first_char, dependent_last_char
    ] as positions, -- The positions of those words.
    concat_ws(' ', type, subtype, initial_gr)
        as label, -- A relation's type and slots, a term's class or a note's category.
    written_row(relation, has_positions) as written, -- The item as people read it.
    relation.line
from relation
join sentence using (corpus, sentence_id)
left join terms as heads on relation.sentence_id = heads.sentence_id and head_term = heads.term_id
left join terms as dependents on relation.sentence_id = dependents.sentence_id and dependent_term = dependents.term_id
where corpus = corpus_name
union all
select
    sentence_id, 'term', [form], [first_position, last_position], sem,
    concat_ws(' ', term_id, first_position || ':' || last_position, '"' || form || '"', sem), line
from term
where corpus = corpus_name
union all
select sentence_id, 'note', [text], [], category, concat(category || ': ', text), line
from note
where corpus = corpus_name
