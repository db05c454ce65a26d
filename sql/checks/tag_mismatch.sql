-- A word's part-of-speech tag does not fit its place in a relation, as when a noun is an aux.
-- One row is one such word in one relation. Penn and universal tags are understood; a word with no tag passes.
with classes (class, tags) as (
    values
    ('noun', ['NN', 'NNS', 'NNP', 'NNPS', 'NOUN', 'PROPN']),
    ('finite verb', ['VBD', 'VBP', 'VBZ']),
    ('preposition', ['IN', 'ADP']),
    ('determiner', ['DT', 'DET'])
),

misfits (type, slot, classes) as (
    values
    ('det', 'head', ['finite verb', 'preposition']),
    ('det', 'dependent', ['noun', 'finite verb', 'preposition']),
    ('aux', 'head', ['noun', 'preposition', 'determiner']),
    ('aux', 'dependent', ['noun', 'preposition', 'determiner']),
    ('passive', 'head', ['noun', 'preposition', 'determiner']),
    ('ncsubj', 'dependent', ['finite verb']),
    ('dobj', 'dependent', ['finite verb']),
    ('iobj', 'dependent', ['noun', 'finite verb', 'determiner'])
),

tagged as (
    select sentence_key, position, form, tag, class from checked_token join classes on tag in tags
)

select
    'warning' as severity, corpus, run, sentence_id, file, line,
    format('{} is the {} of {}, but its tag {} makes it a {}. Correct one of them.', node, slot, type, tag, class)
        as message
from checked_mention
join tagged using (sentence_key, position, form)
join misfits using (type, slot)
where class in misfits.classes
