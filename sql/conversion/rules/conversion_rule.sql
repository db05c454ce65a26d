-- The rules of the conversion, by which every converted relation is labelled. One row is one rule.
-- Public: conversion
with rules as (
    select *, row_number() over () as priority from arc_rule
    union all by name
    from understood_rule
)

select
    rule, -- The name of the rule.
    nullif(regexp_extract(makes, '^\w*'), '') as type, -- The type that it makes. NULL if it makes no relation.
    nullif(regexp_extract(makes, ':(\w+)', 1), '') as subtype, -- Their subtype, if it is always the same.
    example, -- A phrase that it applies to, with the dependent in capitals.
    listed(labels) as labels, -- The basic labels that it applies to. NULL if no arc states the relation.
    listed(conditions) as conditions, -- The facts that must hold of the arc's dependent. "!" means "not".
    coalesce(listed(makes)[2], 'head') as head, -- The relation's head: head, word, host, subject or semicolon.
    coalesce(listed(makes)[3], 'word') as dependent, -- The relation's dependent: word, head or antecedent.
    priority -- Of the rules that fit an arc, the one with the lowest number applies.
from rules
