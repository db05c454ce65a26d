-- Where each run attaches prepositions, in the corpus's own words and terms.
-- One row is one relation of a run that attaches a known preposition, or is an iobj.
-- Public: patterns
with attachments as (
    select
        output.corpus,
        output.run,
        output.sentence_id,
        relation_id,
        coalesce(heads.gold_form, head) as head,
        case when heads.sentence_id = output.sentence_id then heads.gold_position end as head_token,
        coalesce(dependents.gold_form, dependent) as preposition,
        dependents.gold_position as preposition_position,
        type
    from system_output as output
    left join system_token as heads
        on output.corpus = heads.corpus and output.run = heads.run and output.system_ordinal = heads.system_ordinal
        and case when head <> 'ellip' then head_position end = heads.position
    left join system_token as dependents
        on output.corpus = dependents.corpus and output.run = dependents.run
        and output.system_ordinal = dependents.system_ordinal
        and case when dependent <> 'ellip' then dependent_position end = dependents.position
    where output.sentence_id is not null and type not in ('cmod', 'det', 'aux') and subtype is distinct from 'prt'
)

select
    attachments.corpus,
    run,
    attachments.sentence_id,
    relation_id,
    type,
    head as head_word, -- The head as the corpus spells it.
    head_token, -- The position of the corpus's token that is the head.
    coalesce(term.form, head) as head, -- The head, or the longest term of the corpus that it is part of.
    attachments.preposition, -- The preposition as the corpus spells it.
    preposition_position
from attachments
left join known_preposition on lower(attachments.preposition) = known_preposition.preposition
left join term
    on attachments.corpus = term.corpus and attachments.sentence_id = term.sentence_id
    and head_token between first_position and last_position
where type = 'iobj' or known_preposition.preposition is not null
qualify row_number() over (
    partition by attachments.corpus, run, relation_id order by first_position - last_position, first_position
) = 1
