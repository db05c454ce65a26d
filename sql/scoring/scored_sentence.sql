-- What scoring needs to know of a whole sentence. One row is one of gold's sentences that is not left out.
create macro scored_sentence(corpus_name, run_name, left_out) as table
with remarkable as (
    select
        *,
        dependent <> dependent_spelling or dependent = 'ellip' or dependent_term is not null
        or contains(dependent, '_') or contains(dependent, ' ') as is_inexact
    from both_sides(corpus_name, run_name)
    where is_inexact or is_misnumbered or type = 'passive'
)

select
    sentence_id,
    ordinal,
    has_positions,
    bool_or(is_misnumbered) is true as is_misnumbered, -- Whether a position on either side contradicts its word.
    bool_or(is_inexact) is true as has_inexact_dependent, -- Whether dependents may agree without being spelt alike.
    list({'parse': system_ordinal, 'form': head, 'position': head_position}) filter (type = 'passive')
        as passives -- The passive verbs of both sides.
from sentence
left join remarkable using (sentence_id)
where sentence.corpus = corpus_name and sentence_id not in (select unnest(left_out::varchar[]))
group by sentence_id, ordinal, has_positions
