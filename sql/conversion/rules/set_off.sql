-- The punctuation on each side of a phrase, quotation marks aside. One row is one word that has some before or after.
-- Where the source omits its punctuation, the mark is the empty string.
create macro set_off(tree_table, word_table) as table
with recursive outermost as materialized (
    select parent as inner_word, sign(node - parent) as side, arg_max(node, abs(node - parent)) as outer_word
    from query_table(tree_table)
    where label <> 'punct'
    group by all
),

edges (node, side, edge) as (
    select node, unnest([-1, 1]), node
    from query_table(tree_table)
    where label in ('appos', 'parataxis', 'dep', 'conj', 'prep', 'advcl', 'vmod', 'advmod', 'ccomp', 'xcomp')
        or label = 'amod' and node > parent
    union all
    select node, side, outer_word from edges join outermost using (side) where edge = inner_word
),

phrases as (
    select node, min(edge) as first_word, max(edge) as last_word from edges group by node
),

marks as materialized (
    select
        node,
        word,
        '<quote>' in classes as is_quote,
        case when lag(node) over reading = node - 1 then lag(word) over reading end as word_before,
        case when lead(node) over reading = node + 1 then lead(word) over reading end as word_after
    from (
        select node, word, classes
        from query_table(word_table)
        where '<quote>' in classes or '<dash>' in classes or word in ('(', ')', '[', ']', ',', ';', ':')
        union all
        select node - 1, '', ''
        from query_table(word_table)
        where position > 1 and node - 1 not in (select node from query_table(word_table))
    )
    window reading as (order by node)
)

select
    phrases.node,
    nullif(nullif(case when before.is_quote then before.word_before else before.word end, ')'), ']') as opener,
    case
        when after.is_quote or after.word in (')', ']') and coalesce(opener, '') not in ('(', '[') then after.word_after
        else after.word
    end as closer,
    before.node as opener_node,
    after.node as closer_node
from phrases
left join marks as before on first_word - 1 = before.node
left join marks as after on last_word + 1 = after.node
where before.node is not null or after.node is not null
