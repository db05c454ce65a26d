-- Each arc of the finished tree with the first rule that fits it. One row is one word that has a head.
-- Words with the same label and facts get the same rule, so each such kind is looked up once.
create macro ruled_arc(described_table) as table
with words as materialized (
    select *, hash(label, facts) as kind from word_fact(described_table)
),

kinds as (
    select distinct on (kind) kind, label, facts.* from words
),

truths as (
    select
        kind,
        label,
        list(case when holds then fact else '!' || fact end) as true_facts,
        list(fact) || list('!' || fact) as known_facts
    from kinds
    unpivot include nulls (holds for fact in (columns(* exclude (kind, label))))
    group by all
),

chosen as (
    select kind, arg_min(rules, priority) as applied
    from truths, conversion_rule as rules
    where case
        when not list_has_all(known_facts, conditions) then error(format('The rule {} asks for an unknown fact.', rule))
        else (label in labels or '*' in labels) and list_has_all(true_facts, conditions)
    end
    group by kind
)

select words.*, applied['rule'] as rule, applied['head'] as head_role, applied['dependent'] as dependent_role
from words
join chosen using (kind)
