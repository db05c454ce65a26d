-- A coordinator heads its conjuncts, and takes the dependents that they share.
-- One row is one word that moves; see `promoted`. The coordinator takes the first conjunct's tag, or S between clauses.
create macro coordinator_moves(tree_table) as table
with later_conjuncts as materialized (
    select node as conjunct, parent as first_conjunct, tag as later_tag
    from query_table(tree_table)
    where label = 'conj'
),

-- What a later conjunct has of its own, it does not share.
coordinations as (
    select
        first_conjunct,
        max(conjunct) as last_conjunct,
        arg_max(later_tag, conjunct) as last_tag,
        bool_or(label in ('nsubj', 'nsubjpass', 'csubj', 'expl')) is true as has_subject,
        bool_or(label in ('aux', 'auxpass') and word <> 'to') is true as has_auxiliary,
        bool_or(label in ('det', 'poss')) is true as has_determiner,
        bool_or(label in ('amod', 'num') and node < conjunct) is true as has_adjective,
        bool_or(label = 'nn') is true as has_noun
    from later_conjuncts
    left join query_table(tree_table) on conjunct = parent
    group by all
),

coordinators as (
    select words.parent, coordinations.*, max(words.node) as new_head, firsts.tag as first_tag
    from query_table(tree_table) as words
    join coordinations on words.parent = first_conjunct
    join query_table(tree_table) as firsts on first_conjunct = firsts.node
    where words.label = 'cc' and words.node between first_conjunct and last_conjunct
    group by all
)

select
    words.* replace (case when node <> new_head then tag when has_subject then 'S' else first_tag end as tag),
    new_head,
    'conj' as lowered_label
from query_table(tree_table) as words
join coordinators using (parent)
where case
    when label in ('cc', 'conj', 'preconj') or node > new_head then true
    when label = 'mark' or (label = 'aux' and word = 'to') then true
    when has_subject or node > parent then false
    when label in ('nsubj', 'nsubjpass', 'csubj', 'expl') then true
    when label in ('aux', 'auxpass', 'neg') then not has_auxiliary and last_tag = first_tag
    when label in ('det', 'predet', 'poss') then not has_determiner
    -- "New tax breaks and spending cuts" are both new, but "new taxes and spending cuts" are not.
    when label = 'amod' then not (has_determiner or has_adjective or has_noun and node + 1 = parent)
    else label in ('prep', 'advcl', 'ccomp')
end
