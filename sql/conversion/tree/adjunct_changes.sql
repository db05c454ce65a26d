-- What other schemes coordinate, and WSJ-GR makes an adjunct: "A as well as B", "A rather than B", "A -- and B",
-- and an amount that is restated, as in "$5, or 2 cents a share,". Also "when" clauses, which always modify a verb.
-- One row is one word that changes; see `reattached`.
create macro adjunct_changes(tree_table) as table
with commas as (
    select node from query_table(tree_table) where word = ','
),

joiners as materialized (
    select
        joiner.node,
        joiner.parent,
        joiner.word,
        min(conjunct.node) as conjunct,
        arg_min(conjunct.tag, conjunct.node) as conjunct_tag,
        opening.label as role,
        case
            when joiner.word = 'as' then 'advcl'
            when joiner.word in ('than', 'instead') then 'prep'
            when '<dash>' in previous.classes then 'appos'
            when joiner.word = 'or' and previous.word = ',' and '<currency>' in opening.classes
                and joiner.node + 5 in (from commas) then 'appos'
        end as new_label
    from query_table(tree_table) as joiner
    join query_table(tree_table) as opening on joiner.parent = opening.node
    join query_table(tree_table) as conjunct on joiner.parent = conjunct.parent and conjunct.node > joiner.node
    left join query_table(tree_table) as previous on joiner.node - 1 = previous.node
    where joiner.label = 'cc' and joiner.node > joiner.parent and conjunct.label = 'conj'
    group by all
    having new_label is not null
),

verb_modifiers as materialized (
    select node, parent from joiners where word = 'as' and role in ('dobj', 'pobj')
    union all
    select node, parent from query_table(tree_table) where label = 'rcmod' and word = 'when'
),

verbs as (
    select modifiers.node, max(verb.node) as verb
    from verb_modifiers as modifiers
    join query_table(tree_table) as verb on ordinal_of(modifiers.node) = ordinal_of(verb.node)
    where verb.node < modifiers.parent and verb.tag ^@ 'VB' and verb.label not in ('amod', 'nn', 'aux', 'auxpass')
    group by all
)

select node, verb as parent, 'advcl' as label from verbs
union all
select node, parent, new_label from joiners anti join verbs using (node)
union all
select
    conjunct,
    node + case word when 'as' then 2 when 'instead' then 1 else 0 end,
    case
        when new_label = 'appos' then 'conj'
        when regexp_matches(conjunct_tag, '^(V|IN|TO)') then 'pcomp'
        else 'pobj'
    end
from joiners
union all
select later.node, conjunct, later.label
from joiners
join query_table(tree_table) as later on joiners.parent = later.parent and later.node > conjunct
where later.label in ('cc', 'conj') and later.node not in (select node from joiners)
