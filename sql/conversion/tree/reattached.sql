-- A tree in which the few phrases that GR groups otherwise than Stanford and ClearNLP do are regrouped.
-- One row is one word.
create macro reattached(tree_table) as table
with words as not materialized (
    from query_table(tree_table)
),

-- In "far more than 5 days", "more" heads "far" and "than", which heads the amount. So too "as many as 5 days".
comparatives as materialized (
    select
        more.node as more,
        than.node as than,
        amount.node as amount,
        amount.parent as place,
        amount.label as role,
        amount.arc as amount_arc,
        more.arc as more_arc,
        than.arc as than_arc,
        number.node as number
    from words as than
    join words as more on than.node - 1 = more.node and more.parent in (than.node, than.parent)
    join words as number on than.parent = number.node
    join words as amount on amount.node = case when number.label = 'num' then number.parent else number.node end
    where than.word in ('than', 'as') and than.label in ('quantmod', 'advmod')
        and more.word in ('more', 'less', 'fewer', 'much', 'many', 'little', 'few')
        and than.node < number.node and number.tag in ('CD', '$')
),

-- Each pair is a word and the sibling that comes straight after it.
neighbours as materialized (
    select earlier, later
    from (from words where label in ('acomp', 'attr') and tag ^@ 'JJ' or label = 'nn' and tag ^@ 'NNP') as earlier
    join (from words where label in ('prep', 'nn')) as later
        on earlier.node + 1 = later.node and earlier.parent = later.parent
),

-- In "because of rain", the object is that of "of".
double_prepositions as materialized (
    select
        parent as outer_preposition,
        second.node as preposition,
        second.arc as preposition_arc,
        complement.node as object,
        complement.label as object_label,
        complement.arc as object_arc
    from (from words where label in ('pcomp', 'mwe') and word in ('of', 'to') and node = parent + 1) as second
    join (from words where label in ('pobj', 'pcomp')) as complement using (parent)
    where complement.node > second.node
),

proposals as (
    select more as node, place as parent, role as label, amount_arc as arc from comparatives
    union all
    select than, more, 'prep', than_arc from comparatives
    union all
    select amount, than, 'pobj', more_arc from comparatives
    union all
    select node, more, label, arc
    from comparatives
    join words on node = more - 1 and parent in (number, than) and label in ('advmod', 'quantmod')
    union all
    -- In "is rich in iron", the preposition belongs to the adjective.
    select later.node, earlier.node, later.label, later.arc
    from neighbours
    where earlier.label <> 'nn' and later.word in ('in', 'for', 'to', 'with', 'from', 'of', 'about')
    union all
    -- The name of an organisation branches to the left, as in [[Medical Research] Council].
    select earlier.node, later.node, earlier.label, earlier.arc
    from neighbours
    where earlier.label = 'nn' and later.label = 'nn' and later.tag ^@ 'NNP' and later.node + 1 = later.parent
        and later.parent in (select node from words where class = 'organisation')
    union all
    select preposition, outer_preposition, 'pcomp', preposition_arc from double_prepositions
    union all
    select object, preposition, object_label, object_arc from double_prepositions
    union all
    -- In "A but not B", "not" modifies B.
    select adverb.node, conjunct.node, 'advmod', adverb.arc
    from (from words where word in ('not', 'also') and label in ('cc', 'neg', 'advmod')) as adverb
    join (from words where label = 'conj') as conjunct using (parent)
    where adverb.node = parent + 1 and conjunct.node > parent
),

changes as (
    from proposals qualify row_number() over (partition by node order by parent, label) = 1
)

select
    words.* replace (
        coalesce(changes.parent, words.parent) as parent,
        coalesce(changes.label, words.label) as label,
        coalesce(changes.arc, words.arc) as arc
    )
from words
left join changes using (node)
