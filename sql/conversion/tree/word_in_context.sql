-- Each word with its family and its head's. One row is one word that is no punctuation.
-- `family_table` holds the rows of `family`.
create macro word_in_context(tree_table, family_table) as table
select
    own.*,
    below.* exclude (node, has_to, has_auxiliary, has_wh_word),
    below.has_to is true as has_to,
    below.has_auxiliary is true as has_auxiliary,
    below.has_wh_word is true as has_wh_word,
    below.has_auxiliary is not true and own.tag not in ('VBZ', 'VBP', 'VBD', 'MD', 'S') as is_tenseless,
    above.parent as grandparent,
    above.label as head_label,
    above.word as head_word,
    above.tag as head_tag,
    above.classes as head_classes,
    beside.subject as head_subject,
    beside.object as head_object,
    beside.predicate as head_predicate,
    beside.complement as head_complement,
    beside.that as head_that,
    beside.first_preposition as head_first_preposition,
    beside.first_conjunct as head_first_conjunct,
    is_passive(own.tag, own.label, below.has_passive_mark, below.subject, below.has_auxiliary) as is_passive,
    is_passive(above.tag, above.label, beside.has_passive_mark, beside.subject, beside.has_auxiliary)
        as is_head_passive
from query_table(tree_table) as own
left join query_table(tree_table) as above on own.parent = above.node
left join query_table(family_table) as below on own.node = below.node
left join query_table(family_table) as beside on own.parent = beside.node
where own.label <> 'punct'
