-- Whether a word is a preposition that is seldom an adverb, conjunction or anything else.
create macro is_plain_preposition(word) as
lower(word) in (
    'against', 'among', 'at', 'between', 'by', 'despite', 'during', 'for', 'from', 'in', 'into', 'of', 'on', 'onto',
    'per', 'through', 'to', 'toward', 'towards', 'under', 'until', 'upon', 'via', 'with', 'within', 'without'
)
