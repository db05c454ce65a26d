-- GR heads an amount with its currency, a name or fixed phrase with its last word, "out of" with its first,
-- "two days ago" with the noun, and the "a day" of "two meals a day" with the article, as if it were "per".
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
        max(node) filter (label in ('name', 'mwe') and node > parent) as last_word,
        min(node) filter (label = 'outerprep') as outer_preposition,
        max(node) filter (label = 'det' and parent in (from rates)) as article,
        max(node) filter (
            label = 'npadvmod'
            and parent in (select node from query_table(tree_table) where word in ('ago', 'earlier', 'later'))
        ) as interval_noun,
        arg_max(label, node) as last_label,
        coalesce(currency, last_word, outer_preposition, article, interval_noun) as new_head
    from query_table(tree_table)
    where class = 'currency' or label in ('name', 'mwe', 'outerprep')
        or (node + 1 = parent and (word in ('a', 'an') or (label = 'npadvmod' and class = 'time')))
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
        when article then 'pobj'
        else 'advmod'
    end as lowered_label, -- The label that the old head gets below it.
    false as inherits -- Whether later rules see the old head's word in place of the new one's.
from query_table(tree_table) as words
join phrases using (parent)
where case new_head
    when currency then node not between currency + 1 and parent
    when outer_preposition then label <> 'pobj'
    else true
end
