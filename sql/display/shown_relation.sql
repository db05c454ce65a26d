-- The relations of some sentences, the corpus's and some runs', with positions on the corpus's tokens.
-- One row is one relation. A position is NULL where it is not known.
create macro shown_relation(corpus_name, run_names, first_ordinal, last_ordinal) as table
with shown as (
    select sentence_id from sentence where corpus = corpus_name and ordinal between first_ordinal and last_ordinal
),

placed as (
    select run, system_ordinal, position, sentence_id, gold_position, first_char
    from system_token
    where corpus = corpus_name and run in (select unnest(run_names::varchar[]))
)

select
    null::varchar as run, -- The run that gave the relation. NULL for the corpus's own.
    sentence_id,
    relation_id,
    type,
    subtype,
    initial_gr,
    head,
    head_position,
    head_term,
    head_first_char,
    dependent,
    dependent_position,
    dependent_term,
    dependent_first_char
from relation
semi join shown using (sentence_id)
where corpus = corpus_name
union all
select
    output.run,
    output.sentence_id,
    relation_id,
    type,
    subtype,
    initial_gr,
    head,
    -- A word that lies in another of the corpus's sentences is at no token of this one.
    case when heads.sentence_id <> output.sentence_id then 0 else heads.gold_position end,
    head_term,
    coalesce(heads.first_char, head_first_char),
    dependent,
    case when dependents.sentence_id <> output.sentence_id then 0 else dependents.gold_position end,
    dependent_term,
    coalesce(dependents.first_char, dependent_first_char)
from system_output as output
semi join shown on output.sentence_id = shown.sentence_id
left join placed as heads
    on output.run = heads.run and output.system_ordinal = heads.system_ordinal and head_position = heads.position
left join placed as dependents
    on output.run = dependents.run
    and output.system_ordinal = dependents.system_ordinal
    and dependent_position = dependents.position
where output.corpus = corpus_name and output.run in (select unnest(run_names::varchar[]))
