-- GR heads an amount with its currency, a name or fixed phrase with its last word, and "out of" with its first.
-- One row is one word that moves; see `promoted`.
create macro phrase_moves(tree_table) as table
with phrases as (
    select
        parent,
        max(node) filter (class = 'currency' and label in ('quantmod', 'nn', 'dep')) as currency,
        max(node) filter (label in ('name', 'mwe') and node > parent) as last_word,
        min(node) filter (label = 'outerprep') as outer_preposition,
        arg_max(label, node) as last_label,
        coalesce(currency, last_word, outer_preposition) as new_head
    from query_table(tree_table)
    where class = 'currency' or label in ('name', 'mwe', 'outerprep')
    group by parent
)

select
    words.*,
    new_head, -- The word that takes its head's place.
    case new_head when currency then 'num' when last_word then last_label else 'pcomp' end
        as lowered_label, -- The label that the old head gets below it.
    false as inherits -- Whether later rules see the old head's word in place of the new one's.
from query_table(tree_table) as words
join phrases using (parent)
where case new_head
    when currency then not (node between currency + 1 and parent)
    when last_word then true
    when outer_preposition then label <> 'pobj'
end
