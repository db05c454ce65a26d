-- The finished tree, with what the rules ask about each word's dependents. One row is one word.
create macro described_word(tree_table) as table
with families as (
    select
        parent as node,
        coalesce(
            min(node) filter (label = 'expl'), max(node) filter (label in ('nsubj', 'nsubjpass', 'csubj', 'csubjpass'))
        ) as subject,
        coalesce(min(node) filter (label = 'iobj' and word not in ('to', 'for')), min(node) filter (label = 'dobj'))
            as object,
        coalesce(
            min(node) filter (label in ('attr', 'acomp', 'oprd', 'xcomp', 'ccomp')),
            min(node) filter (label = 'expl' and word = 'there')
        ) as predicate,
        min(node) filter (label = 'prep' and node > parent) as first_preposition,
        max(node) filter (label = 'cc') as last_coordinator,
        min(node) filter (label = 'conj') as first_conjunct,
        min(node) filter (word = 'that' and label in ('nsubj', 'nsubjpass', 'dobj', 'mark')) as that,
        bool_or(label = 'aux' and word = 'to') as has_to,
        bool_or(label in ('aux', 'auxpass') and word <> 'to') as has_auxiliary,
        bool_or(label in ('auxpass', 'nsubjpass', 'csubjpass')) as has_passive_mark,
        bool_or(class in ('relative', 'wh-adverb')) as has_wh_word,
        bool_or(word in ('not', 'n''t', 'n’t')) as is_negated,
        bool_or(label = 'pobj') as has_noun_object,
        bool_or(label = 'pobj' and (class in ('time', 'month', 'year', 'setting') or word in ('all', 'least')))
            as has_time_object,
        bool_or(label in ('pcomp', 'prep') and tag in ('IN', 'TO')) as has_preposition
    from query_table(tree_table)
    where label not in ('punct', 'nn', 'amod', 'det')
    group by parent
),

complements as (
    select parent as node, max(subject is not null or tag = 'S') as introduces_clause
    from query_table(tree_table)
    left join (select node, subject, has_to from families) as own using (node)
    where label = 'pcomp' and (subject is not null or has_to or regexp_matches(tag, '^(V|JJ|MD|S$)'))
    group by parent
)

select
    words.*,
    subject,
    object, -- The first, if there are two.
    predicate, -- The first predicative or clausal complement.
    first_preposition,
    first_conjunct,
    last_coordinator,
    that, -- The "that" which opens the word's clause, as complementiser or as pronoun.
    introduces_clause, -- For a preposition or subordinator: a clause (true), a predicate (false) or neither (NULL).
    has_to is true as has_to,
    has_auxiliary is true as has_auxiliary,
    has_wh_word is true as has_wh_word,
    is_negated is true as is_negated,
    has_noun_object is true as has_noun_object,
    has_time_object is true as has_time_object,
    has_preposition is true as has_preposition,
    (first_conjunct < node) is true as is_coordinator,
    subject is not null or tag = 'S' as is_clause,
    node - 1 in (select node from query_table(tree_table) where word = ',') as follows_comma,
    has_passive_mark is true or (
        tag = 'VBN' and label in ('amod', 'vmod', 'advcl', 'pcomp', 'prep', 'xcomp')
        and subject is null and has_auxiliary is not true
    ) as is_passive
from query_table(tree_table) as words
left join families using (node)
left join complements using (node)
where label <> 'punct'
