-- Where each run attaches prepositions, in the corpus's own words and terms.
-- One row is one relation of a run that attaches a known preposition, or is an iobj.
-- Public: patterns
select
    output.corpus,
    run,
    output.sentence_id,
    relation_id,
    type,
    case when head = 'ellip' then head else head_spelling end as head_word, -- The head as the corpus spells it.
    case when head <> 'ellip' then nullif(head_token, 0) end
        as head_token, -- The position of the corpus's token that is the head.
    coalesce(terms.form, head_word) as head, -- The head, or the longest term of the corpus that it is part of.
    dependent_spelling as preposition, -- The preposition as the corpus spells it.
    dependent_token as preposition_position
from resolved_output as output
left join term_token as terms
    on output.corpus = terms.corpus and output.sentence_id = terms.sentence_id
    and case when head <> 'ellip' then head_token end = terms.position
where type not in ('cmod', 'det', 'aux') and subtype is distinct from 'prt'
    and (type = 'iobj'
        or dependent <> 'ellip' and lower(dependent_spelling) in (select preposition from known_preposition))
