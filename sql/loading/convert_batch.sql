-- Converts one batch of parses. In a corpus, a word of a term stands for the outermost term that holds it,
-- and what lies within one term is dropped.
insert into staged_conversion by name
with term_words as materialized (
    select ordinal, position, arg_min(term_id, (first_position, -last_position, term_id)) as term_id
    from (
        select *, unnest(range(first_position, last_position + 1)) as position
        from staged_term
        where $is_corpus and ordinal between $first and $last and term_id is not null
    )
    group by all
),

relations as materialized (
    select
        applied.* exclude (source_head_position, source_dependent_position),
        heads.term_id as head_term,
        dependents.term_id as dependent_term,
        coalesce(dependent_position, head_position) as place
    from rules_applied('staged_arc', 'staged_word') as applied
    left join term_words as heads on applied.ordinal = heads.ordinal and head_position = heads.position
    left join term_words as dependents
        on applied.ordinal = dependents.ordinal and dependent_position = dependents.position
    where type is not null
),

passives_with_outer_subjects as (
    select node_of(ordinal, head_position)
    from relations
    where initial_gr = 'obj' and head_term is distinct from dependent_term
),

-- Two words of one term may have the same relation to another word. The term has it once.
term_relations as (
    select
        * exclude (place, rule, line) replace (
            coalesce('*' || head_term || '*', head) as head,
            coalesce('*' || dependent_term || '*', dependent) as dependent,
            case when head_term is null then head_position end as head_position,
            case when dependent_term is null then dependent_position end as dependent_position
        ),
        min(place) as place,
        min(rule) as rule,
        min(line) as line
    from relations
    where head_term is distinct from dependent_term
        and (type <> 'passive' or node_of(ordinal, head_position) in (from passives_with_outer_subjects))
    group by all
)

select * exclude (place)
from (from relations where head_term is null and dependent_term is null union all by name from term_relations)
order by ordinal, place, head_position, rule, head_term
