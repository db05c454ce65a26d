-- The statistics of every loaded corpus, side by side.
-- One row is one corpus. The last three columns are for each 100 sentences. `placed` is the percentage of relations
-- whose words all have a known position. For the share of each type, see relation-types.
with sentences as (
    select corpus, count(*) as sentences, count(distinct document_id) as documents from sentence group by corpus
),

tokens as (
    select corpus, count(*) as tokens, count(distinct lower(form)) as word_types from token group by corpus
),

terms as (
    select corpus, count(*) as terms, count(distinct lower(form)) as term_types from term group by corpus
),

notes as (
    select corpus, count(*) as notes from note group by corpus
),

relations as (
    select
        corpus,
        count(*) as relations,
        count_if(head_is_placed and (dependent_is_placed or dependent is null)) as placed,
        count_if(type = 'passive') as passives,
        count_if(type = 'conj') as conjuncts,
        count_if(head = 'ellip' or dependent = 'ellip') as elliptical
    from linked_relation
    group by corpus
)

select
    corpus,
    conversion_version is not null as converted,
    documents,
    sentences,
    coalesce(tokens, 0) as tokens,
    coalesce(word_types, 0) as word_types,
    coalesce(relations, 0) as relations,
    coalesce(terms, 0) as terms,
    coalesce(term_types, 0) as term_types,
    coalesce(notes, 0) as notes,
    tokens / sentences as tokens_per_sentence,
    relations / sentences as relations_per_sentence,
    percentage(placed, relations) as placed,
    percentage(passives, sentences) as passives,
    percentage(conjuncts, sentences) as conjuncts,
    percentage(elliptical, sentences) as elliptical
from corpus
join sentences using (corpus)
left join tokens using (corpus)
left join relations using (corpus)
left join terms using (corpus)
left join notes using (corpus)
order by corpus
