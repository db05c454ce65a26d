-- What scoring needs to know of a whole sentence, beside the rules. One row is one sentence.
-- The arguments name tables of remarkable_relation and scoring_rules.
create macro scored_sentence(corpus_name, run_name, remarkable, rules) as table
with facts as (
    select
        sentence_id,
        bool_or(is_misnumbered) as is_spelt, -- Whether a position on either side contradicts its word.
        bool_or(is_inexact) as has_inexact_dependent,
        list({'parse': system_ordinal, 'form': head, 'position': head_position}) filter (type = 'passive')
            as passives -- The passive verbs of both sides.
    from query_table(remarkable)
    group by sentence_id
)

select
    sentence_id, ordinal, has_positions, is_spelt is true as is_spelt, has_inexact_dependent, passives,
    is_uncased(corpus_name, run_name) as is_uncased, types = 'equal' as has_equal_types,
    has_loose_words, is_head_only, folds_passives
from sentence
left join facts using (sentence_id)
cross join query_table(rules)
where corpus = corpus_name
