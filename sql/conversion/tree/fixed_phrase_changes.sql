-- Gives each phrase of `fixed_phrase` its one analysis, wherever its words hang from one word outside it.
-- One row is one word that changes; see `reattached`.
create macro fixed_phrase_changes(tree_table) as table
with pairs as (
    select own.node, own.word || ' ' || next.word as pair
    from query_table(tree_table) as own
    join query_table(tree_table) as next on own.node + 1 = next.node
    where own.word in (select unnest(words[:2]) from fixed_phrase)
),

candidates as (
    select
        fixed_phrase.*,
        node - (words[1] = '*')::integer as first_node,
        first_node + len(words) - 1 as last_node,
        unnest(range(len(words))) as place
    from fixed_phrase
    join pairs on pair = case words[1] when '*' then words[2] || ' ' || words[3] else words[1] || ' ' || words[2] end
),

matches as materialized (
    select
        first_node,
        heads,
        labels,
        last_node,
        list(node) filter (is_top) as old_tops,
        list(distinct parent) filter (is_top) as hosts,
        arg_max(label, node) filter (is_top) as role
    from (
        select *, parent not between first_node and last_node and label <> 'punct' as is_top
        from candidates join query_table(tree_table) on node = first_node + place
    )
    where words[place + 1] in (word, '*') or words[place + 1] = classes
    group by first_node, last_node, words, heads, labels
    having count(*) = len(words) and len(hosts) = 1 and (labels[1] <> 'cc' or role in ('cc', 'neg', 'advmod'))
        and not bool_or(word = 'up' and label = 'prt')
    qualify row_number() over (partition by first_node order by len(words) desc) = 1
)

select
    first_node + place - 1 as node,
    case when heads[place] = 0 then hosts[1] else first_node + heads[place] - 1 end as parent,
    case
        when heads[place] > 0 or heads = [0, 0] then labels[place]
        when labels[place] = '=' or labels[place] = 'prep' and role = 'mark' then role
        when role in ('prep', 'advmod', 'prt', 'mark', 'dep', 'mwe') then labels[place]
        else role
    end as label
from (select *, unnest(range(1, len(heads) + 1)) as place from matches)
union all
-- The complement goes to the last word, and whatever else modified the phrase goes to its new head.
select
    node,
    case
        when label in ('pobj', 'pcomp') and node > last_node then last_node
        when parent in old_tops then first_node + list_position(heads, 0) - 1
        else parent
    end,
    label
from (select *, unnest(range(first_node, last_node + 1)) as member from matches)
join query_table(tree_table) on parent = member
where node not between first_node and last_node
