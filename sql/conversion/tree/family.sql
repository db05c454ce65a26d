-- What each word's dependents show about it. One row is one word that has dependents other than a noun's usual ones.
create macro family(tree_table) as table
select
    parent as node,
    coalesce(
        min(node) filter (label = 'expl'),
        max(node) filter (label in ('nsubj', 'nsubjpass') or label ^@ 'csubj' and node < parent)
    ) as subject,
    coalesce(min(node) filter (label = 'iobj' and word not in ('to', 'for')), min(node) filter (label = 'dobj'))
        as object, -- The first, if there are two.
    coalesce(
        min(node) filter (label in ('attr', 'acomp', 'oprd', 'xcomp', 'ccomp')),
        min(node) filter (label = 'expl' and word = 'there')
    ) as predicate, -- The first predicative or clausal complement.
    min(node) filter (label in ('pobj', 'pcomp')) as complement, -- That of a preposition or subordinator.
    min(node) filter (label = 'prep' and node > parent) as first_preposition,
    min(node) filter (label = 'conj') as first_conjunct,
    -- The "that" which opens the word's clause, as complementiser or as pronoun.
    min(node) filter (word = 'that' and label in ('nsubj', 'nsubjpass', 'dobj', 'mark')) as that,
    bool_or(label = 'aux' and word = 'to') as has_to,
    bool_or(label in ('aux', 'auxpass', 'cop') and word not in ('to', 'being')) as has_auxiliary,
    bool_or(label in ('auxpass', 'cop', 'nsubjpass', 'csubjpass')) as has_passive_mark,
    bool_or('<relative>' in classes or '<wh-adverb>' in classes) as has_wh_word,
    bool_or(word in ('not', 'n''t', 'n’t')) as is_negated
from query_table(tree_table)
where label not in ('punct', 'nn', 'amod', 'det')
group by parent
