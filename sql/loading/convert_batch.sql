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
)

select
    relations.ordinal,
    type,
    subtype,
    coalesce('*' || heads.term_id || '*', head) as head,
    coalesce('*' || dependents.term_id || '*', dependent) as dependent,
    initial_gr,
    case when heads.term_id is null then relations.head_position end as head_position,
    case when dependents.term_id is null then relations.dependent_position end as dependent_position,
    heads.term_id as head_term,
    dependents.term_id as dependent_term,
    rule,
    line
from rules_applied('staged_arc', 'staged_word') as relations
left join term_words as heads on relations.ordinal = heads.ordinal and relations.head_position = heads.position
left join term_words as dependents
    on relations.ordinal = dependents.ordinal and relations.dependent_position = dependents.position
where type is not null
    and (heads.term_id is null or (type <> 'passive' and heads.term_id is distinct from dependents.term_id))
order by
    relations.ordinal, coalesce(relations.dependent_position, relations.head_position), relations.head_position, rule
