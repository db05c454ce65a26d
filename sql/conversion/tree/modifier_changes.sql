-- Brackets the words before a head, which most sources leave flat. One row is one word that changes; see `reattached`.
create macro modifier_changes(tree_table) as table
with pairs as materialized (
    select
        own.*,
        next.label as next_label,
        next.parent = own.parent as is_beside_next,
        own.tag ^@ 'NNP' and next.tag ^@ 'NNP' as is_inside_name,
        -- A name or title ends here: [White House] office, [Medical Research] Council, [Defence Minister] Lee.
        own.label = 'nn' and own.tag ^@ 'NNP' and (not next.tag ^@ 'NNP' or '<organisation>' in next.classes)
            as ends_name,
        own.label = 'nn' and '<title>' in own.classes and next.tag ^@ 'NNP' and '<title>' not in next.classes
            as is_title,
        case
            when '<name-opener>' in own.classes then is_inside_name and next.label = 'nn'
            when '<degree>' in own.classes then next.word in ('more', 'less', 'fewer', 'many', 'much', 'few', 'little')
            else own.word || ' ' || next.word in (from fixed_compound)
        end as modifies_next,
        case
            when own.tag = 'CD' and '<scale>' in next.classes then 'number'
            when '<month>' in own.classes and next.tag = 'CD' then 'num'
        end as label_of_next
    from query_table(tree_table) as own
    join query_table(tree_table) as next on own.node + 1 = next.node
    where own.label in ('nn', 'amod', 'num', 'number', 'advmod', 'quantmod')
),

groups as (
    select own.node, own.label, min(last.node) as last_word
    from pairs as own
    join pairs as last on own.parent = last.parent and own.node < last.node and last.node < last.parent
    where own.label in ('nn', 'amod') and (last.ends_name or last.is_title) and not own.is_title
        and (last.is_title or own.is_inside_name) and (own.is_beside_next and own.modifies_next) is not true
    group by all
)

select node, last_word as parent, label from groups
union all
select node, node + 1, label from pairs where is_beside_next and modifies_next
union all
select node + 1, node, label_of_next from pairs where is_beside_next and label_of_next is not null
