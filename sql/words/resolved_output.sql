-- The relations of each run, with the gold token that each word is aligned with. The columns are resolved_gold's.
-- One row is one relation of a paired sentence. A word that lies in another of gold's sentences is at token 0.
with tried as (
    select
        output.*,
        heads.form is null or head_term is not null
        or fits_token(head, null, head_first_char, head_last_char, heads.form) as head_fits,
        dependents.form is null or dependent_term is not null
        or fits_token(dependent, null, dependent_first_char, dependent_last_char, dependents.form) as dependent_fits,
        case when head_fits then heads.gold_position * (heads.sentence_id = output.sentence_id)::integer end
            as head_token,
        case
            when dependent_fits then dependents.gold_position * (dependents.sentence_id = output.sentence_id)::integer
        end as dependent_token,
        heads.gold_form as head_form, heads.first_char as head_from, heads.last_char as head_to,
        dependents.gold_form as dependent_form, dependents.first_char as dependent_from,
        dependents.last_char as dependent_to,
        heads.lemma as head_lemma, heads.tag as head_tag,
        dependents.lemma as dependent_lemma, dependents.tag as dependent_tag
    from system_output as output
    left join system_token as heads
        on output.corpus = heads.corpus and output.run = heads.run and output.system_ordinal = heads.system_ordinal
        and head_position = heads.position
    left join system_token as dependents
        on output.corpus = dependents.corpus and output.run = dependents.run
        and output.system_ordinal = dependents.system_ordinal and dependent_position = dependents.position
    where output.sentence_id is not null
)

select
    corpus, run, sentence_id, system_ordinal, relation_id,
    type, subtype, initial_gr, rule, line,
    head, head_position, head_term, dependent, dependent_position, dependent_term,
    head_token,
    head_token as head_first_token,
    case when head_token is null then head else head_form end as head_spelling,
    coalesce(head_from, head_first_char) as head_first_char,
    coalesce(head_to, head_last_char) as head_last_char,
    dependent_token,
    dependent_token as dependent_first_token,
    case when dependent_token is null then dependent else dependent_form end as dependent_spelling,
    coalesce(dependent_from, dependent_first_char) as dependent_first_char,
    coalesce(dependent_to, dependent_last_char) as dependent_last_char,
    head_lemma, head_tag, dependent_lemma, dependent_tag,
    not (head_fits and dependent_fits) as is_misnumbered
from tried
