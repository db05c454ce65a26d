-- Brings the C&C parser's relations to the conventions of WSJ-GR. One row is one finished relation.
create macro candc_arc(corpus_name, run_name, first_ordinal, last_ordinal) as table
with words as materialized (
    select ordinal, position, lower(form) as form, tag, coalesce(features, '') as category
    from source_words(corpus_name, run_name, first_ordinal, last_ordinal)
    where label_set = 'candc'
),

written as materialized (
    select
        arcs.ordinal, head_position, dependent_position, form as head,
        split_part(label, ' ', 1) as type, split_part(label, ' ', 2) as detail
    from arcs_as_given(corpus_name, run_name, first_ordinal, last_ordinal, ['candc']) as arcs
    left join words on arcs.ordinal = words.ordinal and head_position = position
),

-- C&C leaves out a coordinator between two modifiers of a noun, as in "talk and game shows".
silent_conjuncts as (
    select
        words.ordinal, position as head_position, unnest([position - 1, position + 1]) as dependent_position,
        form as head, 'conj' as type, '' as detail
    from words
    semi join (
        select ordinal, dependent_position - 1 as position, head_position from written where type = 'ncmod'
        intersect
        select ordinal, dependent_position + 1, head_position from written where type = 'ncmod'
    ) using (ordinal, position)
    where tag = 'CC' and category = 'conj'
),

arcs as materialized (from written union by name from silent_conjuncts),

groups as materialized (from candc_group('arcs')),

dependents as materialized (
    select ordinal, type, detail, head_position as other, dependent_position as word from arcs where type <> 'conj'
    union all
    select ordinal, 'conj', '', coordinator, unnest(members) from groups where is_coordination
),

heads as materialized (
    select ordinal, type, detail, word as other, other as word from candc_shared('dependents', 'groups')
),

gathered as materialized (
    select ordinal, type, detail, word as head_position, other as dependent_position from candc_shared('heads', 'groups')
),

-- Punctuation is no node. C&C treats a dash, colon or bracket as a preposition; GR has a text adjunct.
marks as materialized (
    select ordinal, position, case form when ':' then 'colon' when '--' then 'dash' else 'brack' end as subtype
    from words
    where form in (':', '--', '(', ')')
),

text_adjuncts as (
    select marks.ordinal, subtype, above.head_position, below.dependent_position
    from marks
    join gathered as above on marks.ordinal = above.ordinal and position = above.dependent_position
    join gathered as below on marks.ordinal = below.ordinal and position = below.head_position
    where above.type like '%mod' and below.type in ('dobj', 'xcomp', 'ccomp')
    union all
    select ordinal, null, spokesman, list_max(members) from groups where not is_coordination and len(members) = 2
),

relations as (
    select *
    from candc_retyped('gathered', 'words')
    where (ordinal, head_position) not in (select (ordinal, position) from marks)
        and (ordinal, dependent_position) not in (select (ordinal, position) from marks)
    union all by name
    select *, 'ta' as type, 'candc-text-adjunct' as rule from text_adjuncts
    union all by name
    select ordinal, position as head_position, 'passive' as type, 'candc-passive' as rule
    from words
    where regexp_matches(category, '^\(*S\[pss\]') and ordinal in (select ordinal from written)
)

select
    * replace (nullif(head_position, 0) as head_position, nullif(dependent_position, 0) as dependent_position),
    null::varchar as label,
    head_position as source_head_position,
    dependent_position as source_dependent_position
from relations
