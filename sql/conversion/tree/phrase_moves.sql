-- GR heads an amount with its currency, a name with its last word, a date with its month, "from under" with its first
-- word, and "two days ago" and "my friend Kim" with the noun. In "$2 a day", "a" heads "day" as "per" would.
-- So do the signs in "mg / kg" and "P < 0.05". One row is one word that moves; see `promoted`.
create macro phrase_moves(tree_table) as table
with risers as (
    select
        own.parent,
        own.node,
        case
            when '<currency>' in own.classes and own.label in ('quantmod', 'nn', 'dep') and above.tag = 'CD' then 'num'
            when own.label = 'name' and own.node > own.parent then 'nn'
            -- Stanford's converter hangs the shared noun of "B and T cells" from "B".
            when own.label = 'dep' and own.tag ^@ 'N' and previous.label = 'conj' and previous.parent = own.parent
                then 'nn'
            when '<month>' in own.classes and own.label in ('npadvmod', 'nn') and above.tag = 'CD' then 'num'
            when own.label = 'nn' and own.tag = 'NN' and own.node + 1 = own.parent and above.tag = 'NNP'
                and previous.label in ('det', 'poss') and '<organisation>' not in above.classes then 'appos'
            when own.label = 'outerprep' then 'pcomp'
            when own.word in ('a', 'an') and own.node + 1 = own.parent and above.node > above.parent
                and above.label in ('npadvmod', 'dep', 'appos') and regexp_matches(previous.tag, '^(CD|N)') then 'pobj'
            when '<time>' in own.classes and own.label in ('npadvmod', 'advmod', 'dep', 'pobj', 'nn') and (
                above.word in ('ago', 'earlier', 'later')
                or above.word in ('after', 'before') and own.node + 1 = own.parent
            ) then 'advmod'
            when '<comparison>' in own.classes and own.label = 'punct' and own.node < own.parent
                and previous.label = 'nsubj' then 'dobj'
            when '<punctuation>' in own.classes and own.node + 1 = own.parent and above.label = 'prep'
                and regexp_matches(above.tag, '^(CD|N)') then 'pobj'
        end as lowered_label -- The label that the old head gets below the new one.
    from query_table(tree_table) as own
    join query_table(tree_table) as above on own.parent = above.node
    left join query_table(tree_table) as previous on own.node - 1 = previous.node
    where own.label in ('name', 'outerprep', 'dep') or own.word in ('a', 'an', '/', '-', '–')
        or own.label = 'nn' and own.tag = 'NN'
        or regexp_matches(own.classes, '<(currency|month|time|comparison)>')
),

phrases as (
    select
        parent,
        max(node) as new_head, -- The word that takes its head's place.
        arg_max(lowered_label, node) as lowered_label
    from risers
    where lowered_label is not null
    group by parent
)

select words.*, new_head, lowered_label
from query_table(tree_table) as words
join phrases using (parent)
where case lowered_label
    when 'num' then node not between new_head + 1 and parent
    when 'dobj' then node not between new_head + 1 and parent + 2
    when 'nn' then node >= new_head or label not in ('preconj', 'cc', 'conj')
    else node = new_head or label not in ('pobj', 'pcomp')
end
