-- The relation types of the GR scheme (Briscoe 2006, UCAM-CL-TR-662).
-- One row is one type.
-- Public: scheme
select
    type,
    slots, -- The slots that the type has, in written order.
    parents, -- The types directly above it. Empty for the top and for types outside the hierarchy.
    subtypes, -- The subtypes that the scheme defines for it.
    type_order, -- Its place when the hierarchy is printed.
    meaning -- What it stands for, with an example.
from (
    values
    (1, 'dependent', ['subtype', 'head', 'dependent'], [], [],
        'Any relation, if nothing more is known.'),
    (2, 'ta', ['subtype', 'head', 'dependent'], ['dependent'], ['quote', 'brack', 'dash', 'colon', 'comma', 'bal', 'end', 'echo', 'tag', 'refl', 'voc'],
        'A text adjunct, set off by punctuation: "It binds (weakly)" links binds to weakly.'),
    (3, 'det', ['head', 'dependent'], ['dependent'], [],
        'A noun and its determiner: "the gene".'),
    (4, 'aux', ['head', 'dependent'], ['dependent'], [],
        'A verb and its auxiliary: "has bound".'),
    (5, 'conj', ['head', 'dependent'], ['dependent'], [],
        'A coordinator, as head, and one of its conjuncts: "cats and dogs" links and to each noun.'),
    (6, 'arg_mod', ['subtype', 'head', 'dependent'], ['dependent'], [],
        'An argument or a modifier.'),
    (7, 'mod', ['subtype', 'head', 'dependent'], ['arg_mod'], [],
        'A modifier of any kind.'),
    (8, 'ncmod', ['subtype', 'head', 'dependent'], ['mod'], ['part', 'prt', 'poss', 'num', 'ta', 'ij'],
        'A modifier that is no clause: "human cells", "grow in culture".'),
    (9, 'xmod', ['subtype', 'head', 'dependent'], ['mod'], ['to'],
        'A modifying phrase whose subject is left unsaid: "cells lacking CD4".'),
    (10, 'cmod', ['subtype', 'head', 'dependent'], ['mod'], ['that'],
        'A modifying clause with its own subject: "It stops when cells divide".'),
    (11, 'pmod', ['head', 'dependent'], ['mod'], [],
        'A prepositional modifier whose complement is itself a prepositional phrase.'),
    (12, 'arg', ['subtype', 'head', 'dependent'], ['arg_mod'], [],
        'An argument of any kind.'),
    (13, 'subj_dobj', ['head', 'dependent'], ['arg'], [],
        'A subject or a direct object.'),
    (14, 'subj', ['head', 'dependent', 'initial_gr'], ['arg', 'subj_dobj'], [],
        'A subject of any kind.'),
    (15, 'ncsubj', ['head', 'dependent', 'initial_gr'], ['subj'], [],
        'A subject that is no clause: "Cells divide". In a passive, initial_gr is obj.'),
    (16, 'xsubj', ['head', 'dependent', 'initial_gr'], ['subj'], [],
        'A subject that is a verb phrase: "Washing them helps".'),
    (17, 'csubj', ['head', 'dependent', 'initial_gr'], ['subj'], [],
        'A subject that is a clause: "That it binds matters".'),
    (18, 'comp', ['head', 'dependent'], ['arg'], [],
        'A complement of any kind.'),
    (19, 'obj', ['head', 'dependent'], ['comp'], [],
        'An object of any kind.'),
    (20, 'dobj', ['head', 'dependent'], ['obj', 'subj_dobj'], [],
        'The direct object of a verb or a preposition: "binds DNA", "to DNA".'),
    (21, 'obj2', ['head', 'dependent'], ['obj'], [],
        'The second of two objects: a dose, in "gave mice a dose".'),
    (22, 'iobj', ['head', 'dependent'], ['obj'], [],
        'A preposition that its head selects: "binds to DNA" links binds to to.'),
    (23, 'pcomp', ['head', 'dependent'], ['comp'], [],
        'A complement that is a preposition with another prepositional phrase: "came from under it".'),
    (24, 'clausal', ['head', 'dependent'], ['comp'], [],
        'A complement that is a clause or a predicate.'),
    (25, 'xcomp', ['subtype', 'head', 'dependent'], ['clausal'], ['to'],
        'A complement whose subject is left unsaid: "fails to bind", "is active".'),
    (26, 'ccomp', ['subtype', 'head', 'dependent'], ['clausal'], ['that'],
        'A complement clause with its own subject: "shows that it binds".'),
    (27, 'passive', ['head'], [], [],
        'Marks a verb as passive: "is induced". It has no dependent.'),
    (28, 'quote', ['head'], [], [],
        'Marks a quoted word. It is never scored.')
) as types (type_order, type, slots, parents, subtypes, meaning)
