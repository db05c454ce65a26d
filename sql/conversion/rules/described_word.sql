-- Each word of the finished tree, with all that the rules ask about it. One row is one word that is no punctuation.
create macro described_word(tree_table, word_table) as table
with families as materialized (
    from family(tree_table)
),

complements as (
    select
        node as complement,
        case
            when label = 'pobj' then 'noun'
            when subject is not null or tag = 'S' or word = 'whether' then 'clause'
            when has_to or regexp_matches(tag, '^(V|MD)') or tag = 'JJ' and label = 'pcomp' then 'predicate'
            when tag in ('IN', 'TO') then 'preposition'
            else 'noun'
        end as complement_kind, -- What a preposition or subordinator introduces.
        classes as complement_classes,
        tag as complement_tag
    from query_table(tree_table)
    left join families using (node)
    where label in ('pobj', 'pcomp')
),

quotes as (
    select ordinal, min(node, 2)[2] as closing_quote
    from query_table(word_table)
    where '<quote>' in classes
    group by ordinal
),

opening_phrases as (
    select parent, max(complement) as opening_object -- "Years", in "In recent years, however, they grew".
    from query_table(tree_table)
    join families using (node)
    where label = 'prep' and node < parent
    group by parent
)

select
    words.*,
    complement_kind,
    complement_classes,
    complement_tag,
    punctuation.* exclude (node),
    closing_quote,
    opening_object,
    (first_conjunct < node) is true as is_coordinator,
    subject is not null or tag = 'S' or label = 'ccomp' and not (is_tenseless or has_to) as is_clause,
    regexp_matches(head_tag, '^(N|CD|DT|\$|PRP)') as is_head_noun,
    -- A time, a set phrase and a passive's agent are modifiers after any head.
    label in ('prep', 'advcl', 'vmod') and node > parent and opener is null
        and case
            when complement_kind = 'preposition' and head_tag ^@ 'VB'
                then word in ('back', 'down', 'from', 'in', 'off', 'out', 'over', 'through', 'up')
            when not selects_preposition(head_tag, head_classes, word, node = parent + 1, hint) then false
            when word = 'by' then complement_tag in ('CD', '$') or regexp_matches(complement_classes, '<(unit|degree)>')
            when word = 'as' and complement_tag = 'VBN' then false -- As expected.
            when word in ('of', 'to', 'from', 'into', 'as') then true
            else regexp_matches(complement_classes, '<(time|month|year|circumstantial)>') is not true
        end as is_selected
from word_in_context(tree_table, 'families') as words
left join complements using (complement)
left join set_off(tree_table, word_table) as punctuation using (node)
left join opening_phrases using (parent)
left join quotes on ordinal_of(node) = ordinal
