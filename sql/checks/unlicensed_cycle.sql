-- Relations form a cycle other than those that the scheme licenses.
-- One row is one such sentence. A licensed cycle leaves a word by a modifier and returns to it as an argument: the
-- subject of a participle ("the hidden chest"), or any argument of a modifying clause ("ideas that we promote").
-- So a path may go on from a word only if `departure` is at least the `arrival` that brought it there.
with recursive edges as (
    select
        sentence_key,
        relation_id,
        head_node,
        dependent_node,
        case
            when type in ('xmod', 'cmod', 'ta') then 1
            -- A noun's infinitive ("efforts to limit") is written as a complement as well as a modifier.
            when type in ('ncmod', 'mod') or type = 'xcomp' and subtype = 'to' then 2
            else 3
        end as departure,
        case
            when type like '%subj' then 3
            when type in ('dobj', 'obj2', 'iobj', 'obj', 'xcomp', 'arg', 'arg_mod', 'comp', 'subj_dobj') then 2
            else 1
        end as arrival
    from checked_relation
    where is_head_certain and is_dependent_certain and head_node <> dependent_node
),

-- Each round drops the edges that nothing leads to or that lead nowhere. What survives a round whole is cyclic.
rounds as (
    select *, 0::bigint as size_before, count(*) over (partition by sentence_key) as size from edges
    union all
    select edge.* replace (edge.size as size_before, count(*) over (partition by edge.sentence_key) as size)
    from rounds as edge
    semi join rounds as earlier
        on edge.sentence_key = earlier.sentence_key and edge.head_node = earlier.dependent_node
        and edge.departure >= earlier.arrival
    semi join rounds as later
        on edge.sentence_key = later.sentence_key and edge.dependent_node = later.head_node
        and later.departure >= edge.arrival
    where edge.size <> edge.size_before
)

select
    'warning' as severity, corpus, run, sentence_id, file, min(line) as line,
    format(
        'These form a cycle: {}{}. Reverse or remove one.',
        array_to_string(
            list(written_relation(type, subtype, head_node, dependent_node, initial_gr) order by relation_id)[:6], ' '
        ),
        case when count(*) > 6 then ' ...' else '' end
    ) as message
from checked_relation
semi join (from rounds where size = size_before) using (sentence_key, relation_id)
group by sentence_key, corpus, run, sentence_id, file
