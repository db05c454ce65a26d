-- The relations of each corpus, with the token, term or part of a token that each word means.
-- One row is one relation. A position that contradicts its word gives no token.
with terms as not materialized (
    -- A repeated id is for the checks to report; until it is mended, the first counts.
    select corpus, sentence_id, term_id, unnest(arg_min(
        {'form': form, 'first_position': first_position, 'last_position': last_position}, rowid
    ))
    from term
    group by corpus, sentence_id, term_id
),

named as (
    select
        relation.*,
        heads.form as head_text,
        coalesce(heads.first_position, head_position) as head_from,
        coalesce(heads.last_position, head_position) as head_to,
        dependents.form as dependent_text,
        coalesce(dependents.first_position, dependent_position) as dependent_from,
        coalesce(dependents.last_position, dependent_position) as dependent_to
    from relation
    left join terms as heads
        on relation.corpus = heads.corpus and relation.sentence_id = heads.sentence_id and head_term = heads.term_id
    left join terms as dependents
        on relation.corpus = dependents.corpus and relation.sentence_id = dependents.sentence_id
        and dependent_term = dependents.term_id
),

tried as (
    select
        named.*,
        heads.form as head_form, heads.lemma as head_lemma, heads.tag as head_tag,
        dependents.form as dependent_form, dependents.lemma as dependent_lemma, dependents.tag as dependent_tag,
        head_to is null or fits_token(head, head_text, head_first_char, head_last_char, heads.form) as head_fits,
        dependent_to is null
        or fits_token(dependent, dependent_text, dependent_first_char, dependent_last_char, dependents.form)
            as dependent_fits
    from named
    left join token as heads
        on named.corpus = heads.corpus and named.sentence_id = heads.sentence_id and head_to = heads.position
    left join token as dependents
        on named.corpus = dependents.corpus and named.sentence_id = dependents.sentence_id
        and dependent_to = dependents.position
)

select
    corpus, null::varchar as run, sentence_id, null::integer as system_ordinal, relation_id,
    type, subtype, initial_gr, rule, line,
    head, head_position, head_term, dependent, dependent_position, dependent_term,
    case when head_fits then head_to end as head_token, -- The gold token meant: a term's last, or ellip's antecedent.
    case when head_fits then head_from end as head_first_token, -- The same, but a term's first.
    coalesce(head_text, case when head_fits then head_form end, head)
        as head_spelling, -- Gold's text for that token or term, or else the word as written.
    head_first_char,
    head_last_char,
    case when dependent_fits then dependent_to end as dependent_token, -- As for the head.
    case when dependent_fits then dependent_from end as dependent_first_token, -- As for the head.
    coalesce(dependent_text, case when dependent_fits then dependent_form end, dependent)
        as dependent_spelling, -- As for the head.
    dependent_first_char,
    dependent_last_char,
    head_lemma, -- The lemma of the token at the head's position.
    head_tag, -- Its part-of-speech tag.
    dependent_lemma, -- As for the head.
    dependent_tag, -- As for the head.
    not (head_fits and dependent_fits) as is_misnumbered -- Whether a position contradicts its word.
from tried
