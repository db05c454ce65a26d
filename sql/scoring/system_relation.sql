-- A run's relations, with their words brought onto gold's tokens. One row is one relation of a paired sentence.
-- A word that is placed has a range of gold's text, and gold's spelling. An `ellip` has its antecedent's range.
create macro system_relation(corpus_name, run_name) as table
with placed as not materialized (
    from system_token where corpus = corpus_name and run = run_name and gold_position is not null
)

select
    output.sentence_id,
    output.system_ordinal,
    relation_id,
    type,
    subtype,
    initial_gr,
    head,
    head_position,
    -- A word that lies in another of gold's sentences can match nothing in this one.
    case when heads.sentence_id <> output.sentence_id then 0 else heads.gold_position end as head_token,
    coalesce(case when head_token = 0 then '' when head <> 'ellip' then heads.gold_form end, head) as head_spelling,
    text_offset(head_token, coalesce(heads.first_char, head_first_char, 0)) as head_start,
    text_offset(head_token, coalesce(heads.last_char, head_last_char)) as head_end,
    dependent,
    dependent_position,
    dependents.gold_position as dependent_token,
    coalesce(case when dependent <> 'ellip' then dependents.gold_form end, dependent) as dependent_spelling,
    text_offset(dependent_token, coalesce(dependents.first_char, dependent_first_char, 0)) as dependent_start,
    text_offset(dependent_token, coalesce(dependents.last_char, dependent_last_char)) as dependent_end
from system_output as output
left join placed as heads
    on output.system_ordinal = heads.system_ordinal
    and head_position = heads.position
left join placed as dependents
    on output.system_ordinal = dependents.system_ordinal
    and dependent_position = dependents.position
where output.corpus = corpus_name and output.run = run_name and output.sentence_id is not null
