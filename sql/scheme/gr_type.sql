-- The relation types of the GR scheme (Briscoe 2006, UCAM-CL-TR-662).
-- One row is one type. Loaders read this list too, so each row stays on one line.
-- Public: scheme
select
    type,
    slots, -- The slots that the type has, in written order.
    parents, -- The types directly above it. Empty for the top and for types outside the hierarchy.
    subtypes, -- The subtypes that the scheme defines for it.
    type_order -- Its place when the hierarchy is printed.
from (
    values
    (1, 'dependent', ['subtype', 'head', 'dependent'], [], []),
    (2, 'ta', ['subtype', 'head', 'dependent'], ['dependent'], ['quote', 'brack', 'dash', 'colon', 'comma', 'bal', 'end', 'echo', 'tag', 'refl', 'voc']),
    (3, 'det', ['head', 'dependent'], ['dependent'], []),
    (4, 'aux', ['head', 'dependent'], ['dependent'], []),
    (5, 'conj', ['head', 'dependent'], ['dependent'], []),
    (6, 'arg_mod', ['subtype', 'head', 'dependent'], ['dependent'], []),
    (7, 'mod', ['subtype', 'head', 'dependent'], ['arg_mod'], []),
    (8, 'ncmod', ['subtype', 'head', 'dependent'], ['mod'], ['part', 'prt', 'poss', 'num', 'ta', 'ij']),
    (9, 'xmod', ['subtype', 'head', 'dependent'], ['mod'], ['to']),
    (10, 'cmod', ['subtype', 'head', 'dependent'], ['mod'], ['that']),
    (11, 'pmod', ['head', 'dependent'], ['mod'], []),
    (12, 'arg', ['subtype', 'head', 'dependent'], ['arg_mod'], []),
    (13, 'subj_dobj', ['head', 'dependent'], ['arg'], []),
    (14, 'subj', ['head', 'dependent', 'initial_gr'], ['arg', 'subj_dobj'], []),
    (15, 'ncsubj', ['head', 'dependent', 'initial_gr'], ['subj'], []),
    (16, 'xsubj', ['head', 'dependent', 'initial_gr'], ['subj'], []),
    (17, 'csubj', ['head', 'dependent', 'initial_gr'], ['subj'], []),
    (18, 'comp', ['head', 'dependent'], ['arg'], []),
    (19, 'obj', ['head', 'dependent'], ['comp'], []),
    (20, 'dobj', ['head', 'dependent'], ['obj', 'subj_dobj'], []),
    (21, 'obj2', ['head', 'dependent'], ['obj'], []),
    (22, 'iobj', ['head', 'dependent'], ['obj'], []),
    (23, 'pcomp', ['head', 'dependent'], ['comp'], []),
    (24, 'clausal', ['head', 'dependent'], ['comp'], []),
    (25, 'xcomp', ['subtype', 'head', 'dependent'], ['clausal'], ['to']),
    (26, 'ccomp', ['subtype', 'head', 'dependent'], ['clausal'], ['that']),
    (27, 'passive', ['head'], [], []),
    (28, 'quote', ['head'], [], [])
) as types (type_order, type, slots, parents, subtypes)
