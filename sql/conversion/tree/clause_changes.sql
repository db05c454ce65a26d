-- The clauses that GR divides or attaches otherwise than other schemes do.
-- One row is one word that changes; see `reattached`. `family_table` holds the rows of `family`.
create macro clause_changes(tree_table, family_table) as table
with words as (
    select
        own.*,
        predicates.tag as predicate_tag,
        predicates.classes as predicate_classes,
        grandparents.word as grandparent_word,
        grandparents.parent as great_grandparent
    from word_in_context(tree_table, family_table) as own
    left join query_table(tree_table) as predicates on head_predicate = predicates.node
    left join query_table(tree_table) as grandparents on grandparent = grandparents.node
    where own.label not in ('nn', 'amod', 'det', 'pobj', 'nsubj', 'aux', 'num')
)

select unnest(case
    -- "We expect cells to grow", "we let them grow" and "we find them alive" have an object and a predicate.
    when label in ('ccomp', 'xcomp') and subject > parent and head_tag ^@ 'VB' and head_object is null
        and that is null and not has_wh_word
        and (has_to or is_tenseless and ('<causative>' in head_classes or not tag ^@ 'V'))
        then [change(subject, parent, 'dobj'), change(node, parent, 'xcomp')]
    -- "With cells growing" has an object and its modifier.
    when label = 'pcomp' and head_word = 'with' and subject is not null and (has_to or is_tenseless) then [
        change(subject, parent, 'pobj'),
        change(node, subject, case when tag ^@ 'V' then 'vmod' else 'amod' end),
        change(parent, grandparent, 'dep')
    ]
    -- In "it is easy to grow" and "it is rich in iron", the complement is the adjective's.
    when regexp_matches(head_classes, '<(be|linking)>') and node > head_predicate and predicate_tag ^@ 'JJ' then case
        when label in ('xcomp', 'ccomp', 'csubj') or label = 'advcl' and word = 'for'
            then [change(node, head_predicate, 'ccomp')]
        when label = 'prep' and node = head_predicate + 1
            and selects_preposition(predicate_tag, predicate_classes, word, true, null)
            then [change(node, head_predicate, label)]
    end
    -- So is the clause in "easy for us to do" and "we tested if they grow".
    when label = 'advcl' and node = parent + 1
        and (word = 'for' and head_tag ^@ 'JJ' or word in ('if', 'whether') and '<asking>' in head_classes)
        then [change(node, parent, 'ccomp')]
    -- "In order" modifies its infinitive.
    when has_to and head_word = 'order' and grandparent_word = 'in'
        then [change(node, great_grandparent, 'advcl'), change(grandparent, node, 'advmod')]
    -- "As" heads "as soon as they grow".
    when word = 'as' and head_word in ('soon', 'long', 'far') and node = parent + 1 and label in ('ccomp', 'advcl')
        then [change(node, grandparent, 'advcl'), change(parent, node, 'advmod')]
    -- Both parts of "from 5 to 9" belong to the verb.
    when label = 'prep' and head_word in ('from', 'to') and node > head_complement
        then [change(node, grandparent, label)]
    -- ClearNLP leaves some relative pronouns unlabelled.
    when label = 'dep' and head_label = 'rcmod' and node < parent and (word = 'that' or '<relative>' in classes)
        then [change(node, parent, case when head_subject is null then 'nsubj' else 'dobj' end)]
    -- Of two prepositions, as in "up from", "on whether" and "instead of growing", each heads what follows it.
    when label = 'prep' and node = parent + 1 and '<preposition>' in head_classes and head_complement is null
        then [change(node, parent, 'pcomp')]
    when label = 'mark' and head_word = 'whether' and '<preposition>' in classes
        then [change(node, grandparent, 'prep'), change(parent, node, 'pcomp')]
    when label = 'pcomp' and head_complement = parent + 1 and node > head_complement
        then [change(node, head_complement, label)]
    -- "Up 5%" has an object, and so has a preposition whose complement is unlabelled.
    when node > parent and head_complement is null
        and (label = 'dep' and head_tag = 'IN' or label = 'npadvmod' and head_word in ('up', 'down', 'off'))
        then [change(node, parent, case when tag ^@ 'V' then 'pcomp' else 'pobj' end)]
    -- In "we met them last week" and "we met Monday", the time is no object.
    when label in ('dobj', 'xcomp') and tag ^@ 'N'
        and ('<time>' in classes and node > head_object or regexp_matches(classes, '<(day|month)>'))
        then [change(node, parent, 'npadvmod')]
end, recursive := true)
from words
