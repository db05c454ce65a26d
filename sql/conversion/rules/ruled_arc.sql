-- Each arc of the finished tree with the first rule that fits it. One row is one word that has a head.
-- Words with the same label and facts get the same rule, so each such kind is looked up once.
create macro ruled_arc(fact_table) as table
with kinds as materialized (
    select kind, label, facts.* from (select distinct on (kind) kind, label, facts from query_table(fact_table))
),

truths as (
    select kind, fact, holds is true as holds
    from kinds
    unpivot include nulls (holds for fact in (columns(* exclude (kind, label))))
),

rules as materialized (
    select *, unnest(case labels when ['*'] then every_label else labels end) as label
    from conversion_rule, (select list(distinct label) as every_label from kinds)
),

failures as (
    select kind, priority
    from kinds
    join (select *, ltrim(condition, '!') as fact from rules, unnest(conditions) as asked (condition)) using (label)
    left join truths using (kind, fact)
    where coalesce(holds = (condition ^@ '!'), error(format('The rule {} asks for an unknown fact, {}.', rule, fact)))
),

chosen as (
    select kind, arg_min({'rule': rule, 'head_role': head, 'dependent_role': dependent}, priority) as applied
    from kinds
    join rules using (label)
    anti join failures using (kind, priority)
    group by kind
)

select words.* exclude (facts), applied.* from query_table(fact_table) as words join chosen using (kind)
