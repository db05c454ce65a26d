-- Collapsed Stanford dependencies, less the propagated ones, with the words that the loader put back for each.
-- One row is one arc between two words.
create macro stanford_collapsed_link(corpus_name, run_name, first_ordinal, last_ordinal) as table
with written as materialized (
    select
        ordinal,
        head_position,
        dependent_position,
        line,
        case when label ^@ 'agent' then 'prep' else regexp_extract(label, '^[^_'']*') end as relation,
        ends_with(label, '''') as is_from_copy,
        regexp_matches(label, '^(prepc?_|agent)') as is_prepositional
    from source_arc
    where corpus = corpus_name and run is not distinct from run_name and label_set = 'stanford_collapsed'
        and ordinal between first_ordinal and last_ordinal and relation not in ('', 'ref', 'xsubj')
        and (is_prepositional or not is_from_copy)
),

-- Propagation gives the first conjunct's subject and object to the others.
shared as (
    select conjunct.ordinal, conjunct.dependent_position as head_position, argument.dependent_position
    from written as conjunct
    inner join written as argument using (ordinal, head_position)
    where conjunct.relation = 'conj' and argument.relation similar to '.subj.*|dobj'
),

restored as (
    select
        ordinal,
        line,
        list(position order by position) filter (features = 'preposition') as preposition,
        list(position order by position) filter (features = 'conjunction') as conjunction,
        min(position) filter (features = 'relative') as pronoun
    from source_words(corpus_name, run_name, first_ordinal, last_ordinal)
    where label_set = 'stanford_collapsed' and features is not null
    group by all
)

select
    ordinal,
    head_position,
    dependent_position,
    relation as plain_label, -- The arc's label without its collapsed words.
    is_from_copy, -- Whether the arc's head is a copy node.
    is_prepositional, -- Whether the arc stands for a preposition and its object.
    preposition as preposition_positions, -- Where the words of the arc's preposition were put back.
    conjunction as conjunction_positions, -- Where the words of the arc's conjunction were put back.
    pronoun as pronoun_position
from written
anti join shared using (ordinal, head_position, dependent_position)
left join restored using (ordinal, line)
-- It also repeats the first conjunct's own arc on the others. The rules share arcs out for themselves.
window rivals as (partition by ordinal, dependent_position)
qualify pronoun is not null
    or not bool_or(relation = 'conj') over rivals
    or (relation = 'conj' and head_position = max(head_position) filter (relation = 'conj') over rivals)
