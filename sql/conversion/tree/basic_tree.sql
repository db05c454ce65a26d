-- The intermediate form: each word with its one head, its basic label and a Penn tag, guessed if the file has none.
-- One row is one word that has an arc. The tables hold the rows of placing_arc and classed_word.
create macro basic_tree(arc_table, word_table) as table
-- Where there are no tags, a word's dependents show what it is, and a verb's conjuncts are verbs.
with shown_roles as materialized (
    select
        parent as node,
        case
            when bool_or(label in ('det', 'poss', 'nn', 'amod')) then 'noun'
            when bool_or(label = 'cop') then 'adjective'
            when bool_or(label = 'auxpass') then 'passive'
            when bool_or(label in ('nsubj', 'nsubjpass', 'dobj', 'aux')) then 'verb'
        end as role
    from query_table(arc_table)
    group by parent
),

tagged as (
    select
        arcs.*,
        word,
        classes,
        own.node is not null as has_dependents,
        own.role,
        coalesce(given_tag, upper(tag), guessed_tag(
            form, word, classes, label, universal_tag, features,
            coalesce(own.role, case when label = 'conj' then above.role end)
        )) as source_tag
    from query_table(arc_table) as arcs
    join query_table(word_table) as words using (node)
    left join shown_roles as own on arcs.node = own.node
    join shown_roles as above on arcs.parent = above.node
)

select
    node,
    parent, -- The word's head, numbered likewise.
    case
        when label = 'mark' and word = 'to' and source_tag <> 'IN' then 'aux'
        when label = 'auxpass' and '<linking>' in classes then 'cop'
        when word = 'following' and label in ('vmod', 'advcl') then 'prep'
        when label in ('dep', 'quantmod', 'advmod', 'amod') and word in ('the', 'a', 'an') and source_tag = 'DT'
            then 'det'
        when label = 'name' and source_tag = 'CD' then 'num' -- Figure 2.
        when '<punctuation>' in classes and label not in ('cc', 'prep', 'possessive', 'unknown') and not has_dependents
            then 'punct'
        else label
    end as label,
    hint,
    word,
    case
        when word = 'following' and label in ('prep', 'vmod', 'advcl') then 'IN'
        when '<activity>' in classes and label = 'amod' then 'NN'
        -- Taggers divide participles from adjectives in no steady way, and WSJ-GR makes most of them passives.
        when source_tag in ('JJ', 'VBD') and (label in ('amod', 'acomp', 'vmod') or role = 'adjective')
            and regexp_full_match(word, '(under|[^u]|u[^n])[a-z]+[^e]ed') and '<adjective>' not in classes then 'VBN'
        else source_tag
    end as tag,
    classes
from tagged
