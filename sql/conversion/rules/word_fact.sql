-- The facts that a row of `conversion_rule` may ask for. One row is one described word that has a head.
create macro word_fact(described_table) as table
select
    *,
    {
        -- The word.
        'noun': regexp_matches(tag, '^(N|CD|\$|PRP|WP|DT)'),
        'verb': tag ^@ 'VB',
        'preposition': tag in ('IN', 'TO'),
        'predicative': tag ^@ 'V' or has_to or tag = 'JJ' and (label = 'pcomp' or head_word = 'as'),
        'clause': is_clause,
        'infinitive': has_to,
        'has-that': that is not null,
        'marker': word in ('to', 'that'),
        'determiner': '<determiner>' in classes and node < parent and not is_coordinator
            and (word <> 'one' or '<currency>' not in head_classes),
        'quantifier': word in ('many', 'several', 'few', 'most', 'more', 'much'),
        'partitive': '<partitive>' in classes,
        'possessive': '<possessive>' in classes,
        'ordinal': '<ordinal>' in classes,
        'date-part': tag = 'CD' and '<month>' in head_classes,
        'amount': '<currency>' in classes or '<unit>' in classes or tag = 'CD',
        'speech': '<speech>' in classes and is_clause,
        'aside': '<aside>' in classes or '<aside>' in complement_classes,
        -- What it introduces.
        'takes-noun': complement_kind = 'noun',
        'takes-clause': complement_kind = 'clause',
        'takes-predicate': complement_kind = 'predicate' or word = 'as' and complement_tag = 'JJ',
        'takes-preposition': complement_kind = 'preposition',
        'selected': is_selected,
        -- Its place.
        'before': node < parent,
        'after-subject': node > head_subject,
        'is-subject': node = head_subject,
        'other-object': node <> head_object,
        'opens-clause': node < parent and (head_label = 'root' or not is_head_noun),
        'relative-that': head_label = 'rcmod' and node = head_that,
        'first-complement': head_predicate is null and node = head_first_preposition,
        'purpose': has_to and node > parent + 2 and head_tag ^@ 'VB' and hint is null
            and ('<be>' not in head_classes or opener is not null)
            and not regexp_matches(head_classes, '<(object-control|subject-control|causative)>'),
        'controlled': has_to and opener is null and node = parent + 2
            and ('<subject-control>' in head_classes or is_head_passive and '<object-control>' in head_classes),
        -- Its punctuation.
        'set-off': opener is not null and (node > parent or closer is not null),
        'bracketed': opener in ('(', '[') and closer in (')', ']'),
        'balanced': opener = closer,
        'after-dash': opener in ('--', '–', '—') and (node > parent or opener = closer),
        'before-colon': closer in (':', ';'),
        'semicolon': head_label = 'root' and is_clause and ';' = case when node > parent then opener else closer end,
        'quoted': closing_quote < greatest(node, parent),
        -- Its head.
        'head-noun': is_head_noun,
        'head-verb': head_tag ^@ 'VB',
        'head-be': '<be>' in head_classes,
        'head-speech': '<speech>' in head_classes,
        'head-faring': '<faring>' in head_classes and node > parent and not ends_with(word, 'ly'),
        'head-passive': is_head_passive,
        'head-coordinator': head_first_conjunct < parent or head_tag = 'CC',
        'head-possessor': head_label in ('poss', 'conj', 'nn'),
        'head-speaker': head_label = 'nsubj' and parent > grandparent and closer is null and opener = ','
    } as facts,
    hash(label, facts) as kind
from query_table(described_table)
where head_label is not null
