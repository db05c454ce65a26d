-- GR heads an amount with its currency, a name or fixed phrase with its last word, "out of" with its first,
-- "two days ago" with the noun, "in vitro" and "at least" with the preposition, and "but not" with "but".
-- In "two meals a day", "a" heads "day" as "per" would.
-- One row is one word that moves; see `promoted`.
create macro phrase_moves(tree_table) as table
with rates as (
    select node as unit
    from query_table(tree_table)
    where label = 'npadvmod' and node > parent
        and parent in (select node from query_table(tree_table) where tag ^@ 'N' or tag in ('CD', '$'))
),

phrases as (
    select
        parent,
        max(node) filter (class = 'currency' and label in ('quantmod', 'nn', 'dep')) as currency,
        max(node) filter (node > parent and (label = 'name' or label = 'mwe' and word not in ('of', 'to', 'least')))
            as last_word,
        min(node) filter (
            label = 'outerprep' or label = 'mwe' and node < parent
            and parent in (select node from query_table(tree_table) where word in ('of', 'to') and label = 'prep')
        ) as outer_preposition,
        max(node) filter (
            label = 'det' and parent in (from rates)
            or word in ('in', 'ex', 'at')
            and parent in (select node from query_table(tree_table) where class = 'setting' or word = 'least')
        ) as preposition,
        max(node) filter (
            label = 'npadvmod'
            and parent in (select node from query_table(tree_table) where word in ('ago', 'earlier', 'later'))
        ) as interval_noun,
        max(node) filter (
            label = 'cc' and parent in (select node from query_table(tree_table) where label = 'cc')
        ) as coordinator,
        arg_max(label, node) as last_label,
        coalesce(currency, last_word, outer_preposition, preposition, interval_noun, coordinator) as new_head
    from query_table(tree_table)
    where class = 'currency' or label in ('name', 'mwe', 'outerprep')
        or (node + 1 = parent and word in ('a', 'an', 'in', 'ex', 'at', 'but', 'and'))
        or (node + 1 = parent and label = 'npadvmod' and class = 'time')
    group by parent
    having new_head is not null
)

select
    words.*,
    new_head, -- The word that takes its head's place.
    case new_head
        when currency then 'num'
        when last_word then last_label
        when outer_preposition then 'pcomp'
        when preposition then 'pobj'
        else 'advmod'
    end as lowered_label, -- The label that the old head gets below it.
    false as inherits -- Whether later rules see the old head's word in place of the new one's.
from query_table(tree_table) as words
join phrases using (parent)
where case new_head
    when currency then node not between currency + 1 and parent
    when outer_preposition then label not in ('pobj', 'pcomp')
    else true
end
