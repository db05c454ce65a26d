-- The scoring schemes, which all feed one pipeline. One row is one scheme.
-- The four `greval` schemes follow RASP's gramreleval, line order and all, so as to reproduce its counts.
-- Public: scheme
select
    scheme, -- The name of the scoring scheme.
    types, -- Which types may match: equal, subsuming, any or original.
    has_loose_words, -- Whether `ellip` matches any word, and a value with `_` any substring of itself.
    picker, -- Whose relations take turns to pick a partner: gold or system.
    gold_order, -- Gold's lines go first to last (1) or last to first (-1). With 0, line order plays no part.
    system_order, -- The same for the system's lines.
    prefers_deep, -- Whether a relation picks the deepest common type before it goes by line.
    folds_passives, -- Whether `(passive v)` becomes the initial_gr of v's subjects instead of being scored.
    sums_levels, -- Whether a relation counts once for each type at or above its own.
    description -- What the row is for.
from (
    values
    ('labelled', 'equal', false, 'gold', 0, 0, true, true, false,
     'The default: equal types and equal words.'),
    ('subsumption', 'subsuming', false, 'gold', 0, 0, true, true, false,
     'The system may give a more general type than gold.'),
    ('unlabelled', 'any', false, 'gold', 0, 0, true, true, false,
     'Equal words, any types.'),
    ('greval', 'any', true, 'gold', -1, 1, true, true, true,
     'The micro-average of the published DepBank tables: every level of the hierarchy counts.'),
    ('greval-equality', 'equal', true, 'gold', -1, -1, true, true, false,
     'RASP''s scorer, with equal types.'),
    ('greval-unlabelled', 'any', true, 'system', -1, 1, true, true, false,
     'RASP''s scorer, with any types.'),
    ('greval-original', 'original', true, 'gold', 1, 1, false, false, false,
     'The original rules of RASP''s scorer, which count passives as relations.')
) as schemes (
    scheme, types, has_loose_words, picker, gold_order, system_order, prefers_deep, folds_passives, sums_levels,
    description
)
