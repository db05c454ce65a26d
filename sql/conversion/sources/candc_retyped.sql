-- Gives C&C's relations the types, subtypes and heads that WSJ-GR uses. One row is one relation.
create macro candc_retyped(relations, words) as table
with context as materialized (
    select
        *,
        lag(tag) over sentence = 'TO' or (lag(tag) over sentence = 'RB' and lag(tag, 2) over sentence = 'TO') as follows_to,
        -- The category of "said" in "It fell, he said" takes a clause to its left.
        regexp_matches(category, '^\(S(\[dcl\])?[\\/]S(\[dcl\])?\)[\\/]NP$') and tag like 'VB%' as is_reporting
    from query_table(words)
    window sentence as (partition by ordinal order by position)
),

amounts as (
    select currency.ordinal, currency.dependent_position as multiple, max(figure.dependent_position) as figure
    from query_table(relations) as currency
    join query_table(relations) as figure
        on currency.ordinal = figure.ordinal and currency.dependent_position = figure.head_position
    semi join context on figure.ordinal = context.ordinal and figure.dependent_position = position and tag = 'CD'
    where currency.type = 'ncmod' and currency.detail = 'num' and figure.type = 'ncmod'
    group by all
),

-- The subject of a relative clause is its noun, not "that".
antecedents as (
    select subjects.ordinal, subjects.dependent_position as pronoun, max(clauses.head_position) as antecedent
    from query_table(relations) as subjects
    join query_table(relations) as clauses
        on subjects.ordinal = clauses.ordinal and subjects.head_position = clauses.dependent_position
    semi join context on subjects.ordinal = context.ordinal and subjects.dependent_position = position and form = 'that'
    where subjects.type = 'ncsubj' and clauses.type = 'cmod' and clauses.detail = 'that'
    group by all
),

ruled as (
    select
        relations.*,
        figure,
        antecedent,
        case
            when type = 'ncmod' and figure is not null then 'amount'
            when antecedent is not null then 'antecedent'
            when type = 'ncmod' and detail = '' then case
                when dependents.tag = 'CD' then 'number'
                when dependents.form = 'of' and head_position < dependent_position and heads.tag not in ('DT', 'JJR', 'JJS')
                    then 'of'
                when dependents.tag = 'RP' then 'particle'
                when dependents.tag = 'CC' and dependents.category = 'S/S' then 'opening-coordinator'
            end
            when type = 'xmod' and detail = '' and dependents.follows_to then 'infinitive'
            when type = 'cmod' and dependents.is_reporting then 'reporting-verb'
            when type = 'cmod' and heads.is_reporting then 'quotation'
            when type = 'cmod' and detail not in ('', 'that') then 'relative-clause'
        end as rule
    from query_table(relations) as relations
    left join context as heads on relations.ordinal = heads.ordinal and head_position = heads.position
    left join context as dependents on relations.ordinal = dependents.ordinal and dependent_position = dependents.position
    left join amounts on relations.ordinal = amounts.ordinal
        and (dependent_position = multiple or (head_position, dependent_position) = (multiple, figure))
    left join antecedents on relations.ordinal = antecedents.ordinal and dependent_position = pronoun and type = 'ncsubj'
),

rules (rule, new_type, new_detail, is_reversed) as (values
    ('amount', 'ncmod', 'num', false),
    ('number', 'ncmod', 'num', false),
    ('of', 'iobj', '', false),
    ('particle', 'ncmod', 'prt', false),
    ('opening-coordinator', 'conj', '', true),
    ('infinitive', 'xmod', 'to', false),
    ('reporting-verb', 'ta', 'quote', true),
    ('quotation', 'ta', 'quote', false),
    ('relative-clause', 'cmod', '', false)
)

select
    ordinal,
    coalesce(new_type, type) as type,
    case when type not like '%subj' then nullif(coalesce(new_detail, detail), '') end as subtype,
    case when type like '%subj' then nullif(detail, '') end as initial_gr,
    -- In "$ 2 million", the figure comes to head "million".
    case when is_reversed or dependent_position = figure then dependent_position else head_position end as head_position,
    case
        when is_reversed or ruled.dependent_position = figure then ruled.head_position
        else coalesce(figure, antecedent, ruled.dependent_position)
    end as dependent_position,
    'candc-' || coalesce(rule, 'unchanged') as rule
from ruled
left join rules using (rule)
