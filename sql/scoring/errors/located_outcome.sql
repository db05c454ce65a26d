-- The rows of `outcome`, each with the distance and term class of its relation: gold's, if it has one.
-- One row is a matched pair, or a relation without a partner.
create macro located_outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out) as table
with words as materialized (
    select
        side, relation_id, slot, position, term_end,
        case when term_form is not null then coalesce(sem, '(no class)') end as class
    from located_word(corpus_name, run_name)
),

outcomes as (
    select
        *,
        case when gold_id is null then 'system' else 'gold' end as side,
        coalesce(gold_id, system_id) as relation_id
    from outcome(corpus_name, run_name, scheme_name, slot_mode, term_match)
    where sentence_id not in (select unnest(left_out::varchar[]))
)

select
    gold,
    system,
    matched,
    (status = 'unscored')::integer as unscored,
    -- A term stands where its last token does, unless the relation lies within it.
    abs(case
        when heads.term_end = dependents.term_end then heads.position - dependents.position
        else coalesce(heads.term_end, heads.position) - coalesce(dependents.term_end, dependents.position)
    end) as tokens_apart, -- How far the dependent is from the head. NULL if either has no known place.
    coalesce(dependents.class, heads.class) as term_class -- The class of the dependent's term, or else of the head's.
from outcomes
left join (from words where slot = 'head') as heads using (side, relation_id)
left join (from words where slot = 'dependent') as dependents using (side, relation_id)
