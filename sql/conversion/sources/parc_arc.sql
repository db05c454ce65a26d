-- PARC's LFG triples as basic Stanford dependencies, in which a copula heads its clause.
-- One row is one word, with the one arc that places it, or one understood subject.
-- Public: conversion
create macro parc_arc(corpus_name, run_name, first_ordinal, last_ordinal) as table
with parc_triples as materialized (
    select ordinal, head_position as h, dependent_position as d, label as role
    from arcs_as_given(corpus_name, run_name, first_ordinal, last_ordinal, ['parc'])
    where label not similar to '(pron|topic|focus)_.*'
),

token_class as materialized (
    from parc_word(corpus_name, run_name, first_ordinal, last_ordinal, 'parc_triples')
),

-- A coordinator stands for its first conjunct, a modal for its verb, and the day of a date for its month.
parc_links as materialized (
    select triple.ordinal, h as position, min(d) as below
    from parc_triples as triple
    inner join token_class on triple.ordinal = token_class.ordinal and h = position
    where role = 'conj' or (role = 'xcomp' and tag = 'MD') or (role = 'mod' and tag = 'CD' and d = h - 1)
    group by all
),

lowered as materialized (
    from stand_in('parc_links')
),

parc_context as materialized (
    select
        triple.*,
        head,
        dependent,
        dependent.is_finite or written.is_finite as is_clause,
        marks.d as case_position,
        (triple.ordinal, triple.h) in (select (ordinal, d) from parc_triples where role = 'xcomp') as is_head_open
    from parc_triples as triple
    left join lowered as of_head on triple.ordinal = of_head.ordinal and triple.h = of_head.position
    left join lowered as of_dependent on triple.ordinal = of_dependent.ordinal and triple.d = of_dependent.position
    left join (from parc_triples where role = 'pcase') as marks on triple.ordinal = marks.ordinal and triple.d = marks.h
    inner join token_class as written on triple.ordinal = written.ordinal and triple.d = written.position
    inner join token_class as head
        on triple.ordinal = head.ordinal and coalesce(of_head.below, triple.h) = head.position
    inner join token_class as dependent
        on triple.ordinal = dependent.ordinal and coalesce(of_dependent.below, triple.d) = dependent.position
    -- "He said" is both an adjunct of what was said and its head.
    where triple.role <> 'adjunct'
        or (triple.ordinal, triple.d, triple.h) not in (select (ordinal, h, d) from parc_triples where role = 'comp')
),

-- Of the arcs suggested for one word, the one with the least preference places it.
candidate (ordinal, head_position, dependent_position, label, preference) as (
    select ordinal, unnest(arcs, recursive := true), case when role = 'subj' then 2 + is_head_open::int else 1 end
    from parc_labels('parc_context')
    union all
    select ordinal, 0, position, 'root', 4 from token_class where is_node
    union all
    -- Auxiliaries, "to" and the possessive are no nodes.
    select
        marker.ordinal,
        verb.position,
        marker.position,
        case when verb.tag = 'VBN' and marks_passive(marker.word) then 'auxpass' else 'aux' end,
        case when marker.word = '''s' and verb.position > marker.position + 2 then 3 else 1 end
    from (from token_class where not is_node) as marker
    asof join (from token_class where tag ^@ 'VB') as verb
        on marker.ordinal = verb.ordinal and marker.position < verb.position
    where marks_passive(marker.word)
        or regexp_full_match(marker.word, 'to|ha(ve|s|d|ving)|''(ve|d|ll)|d(o|oes|id)|w(ill|o)')
    union all
    select ordinal, position - 1, position, 'possessive', 2
    from token_class
    where not is_node and word in ('''s', '’s')
)

select
    candidate.ordinal,
    head_position,
    dependent_position,
    label,
    case when label = 'advmod' then 'RB' when label = 'nn' then coalesce(tag, 'NNP') else tag end as tag
from candidate
inner join token_class on candidate.ordinal = token_class.ordinal and dependent_position = position
where head_position <> dependent_position
qualify row_number() over (
    partition by candidate.ordinal, dependent_position order by preference, head_position, label
) = 1
union all
select ordinal, head['position'], dependent['position'], 'xsubj', null
from parc_context
where role = 'subj' and is_head_open
