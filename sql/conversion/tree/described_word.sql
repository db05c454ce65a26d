-- The finished tree, with what the rules ask about each word's dependents. One row is one word.
create macro described_word(tree_table) as table
with families as materialized (
    select
        parent as node,
        coalesce(
            min(node) filter (label = 'expl'), max(node) filter (label in ('nsubj', 'nsubjpass', 'csubj', 'csubjpass'))
        ) as subject,
        coalesce(min(node) filter (label = 'iobj' and word not in ('to', 'for')), min(node) filter (label = 'dobj'))
            as object,
        min(node) filter (label in ('attr', 'acomp', 'oprd', 'xcomp', 'ccomp')) as predicate,
        min(node) filter (label = 'prep' and node > parent) as first_preposition,
        max(node) filter (label = 'cc') as last_coordinator,
        min(node) filter (label = 'conj') as first_conjunct,
        min(node) filter (word = 'that' and label in ('nsubj', 'nsubjpass', 'dobj', 'mark')) as that,
        bool_or(label = 'aux' and word = 'to') as has_to,
        bool_or(label in ('aux', 'auxpass') and word <> 'to') as has_auxiliary,
        bool_or(label in ('auxpass', 'nsubjpass', 'csubjpass')) as has_passive_mark,
        bool_or(class in ('relative', 'wh-adverb')) as has_wh_word,
        bool_or(label = 'pobj') as has_noun_object,
        bool_or(label = 'pobj' and (class in ('time', 'month') or tag = 'CD')) as has_time_object,
        bool_or(label in ('pcomp', 'prep') and tag in ('IN', 'TO')) as has_preposition
    from query_table(tree_table)
    where label not in ('punct', 'nn', 'amod', 'det')
    group by parent
),

words_with_families as materialized (
    select
        words.*,
        subject, -- The word's subject.
        object, -- Its first object.
        predicate, -- Its first predicative or clausal complement.
        first_preposition, -- The first preposition that follows it and depends on it.
        last_coordinator, -- The last coordinator that depends on it.
        first_conjunct, -- Its first conjunct.
        coalesce(first_conjunct < node, false) as is_coordinator, -- Whether it heads a coordination.
        that, -- The "that" which opens its clause.
        coalesce(has_to, false) as has_to, -- Whether it is an infinitive with "to".
        coalesce(has_auxiliary, false) as has_auxiliary, -- Whether it has an auxiliary other than "to".
        coalesce(has_wh_word, false) as has_wh_word, -- Whether a wh-word depends on it.
        coalesce(has_noun_object, false) as has_noun_object, -- Whether it is a preposition with a nominal object.
        coalesce(has_time_object, false) as has_time_object, -- Whether that object is a time or a bare number.
        coalesce(has_preposition, false) as has_preposition, -- Whether a preposition depends on it.
        subject is not null or tag = 'S' as is_clause, -- Whether it heads a clause with a subject.
        coalesce(has_passive_mark, false) or (
            tag = 'VBN' and label in ('amod', 'vmod', 'advcl', 'pcomp', 'prep') and subject is null
            and not coalesce(has_auxiliary, false)
        ) as is_passive -- Whether it is a passive verb.
    from query_table(tree_table) as words
    left join families using (node)
    where label <> 'punct'
),

complements as (
    select parent as node, if(bool_or(is_clause), 'clause', 'predicate') as complement
    from words_with_families
    where label = 'pcomp' and (is_clause or not (has_noun_object or tag in ('IN', 'TO')))
    group by parent
)

select
    words_with_families.*,
    complement -- What a preposition or subordinator introduces, if it is a clause or a predicate.
from words_with_families
left join complements using (node)
