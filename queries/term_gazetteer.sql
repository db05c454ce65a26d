-- The gazetteer of terms, with their counts, classes and inner analyses.
-- One row is one term of a corpus, ignoring case, the commonest first. `analysed` counts the occurrences that have
-- relations inside them, and `inner_analyses` gives each different analysis with its count.
-- $corpus = NULL: the corpus, if not all.
-- $term = *: the term; * stands for any text.
-- $sem = NULL: the semantic class; * stands for any text.
-- $entities = true: whether to count one-word and nested entities too. One of: true, false.
with terms as (
    select *, lower(form) as entry
    from named_entity
    where (is_term or $entities::boolean)
        and corpus = coalesce($corpus, corpus) and fits_pattern(form, $term) and fits_pattern(sem, $sem)
),

insides as (
    select
        terms.corpus,
        entry,
        string_agg(lower(written), ' ' order by dependent_first, head_first, written) as analysis
    from terms
    join linked_relation as links
        on terms.corpus = links.corpus and terms.sentence_id = links.sentence_id
        and head_first >= first_position and head_last <= last_position
        and dependent_first >= first_position and dependent_last <= last_position
    join relation_text on links.corpus = relation_text.corpus and links.relation_id = relation_text.relation_id
    group by terms.corpus, entry, terms.sentence_id, entity_id, first_position
),

analysis_counts as (
    select corpus, entry, analysis, count(*) as uses from insides group by corpus, entry, analysis
),

analyses as (
    select
        corpus,
        entry,
        sum(uses)::bigint as analysed,
        string_agg(analysis || ' x' || uses, ' | ' order by uses desc, analysis) as inner_analyses
    from analysis_counts
    group by corpus, entry
),

class_counts as (
    select corpus, entry, sem, max(form) as form, count(*) as uses from terms group by corpus, entry, sem
),

classes as (
    select
        corpus,
        entry,
        max(form) as term,
        sum(uses)::bigint as occurrences,
        string_agg(sem || ' x' || uses, ' | ' order by uses desc, sem) as classes
    from class_counts
    group by corpus, entry
)

select
    corpus,
    conversion_version is not null as converted,
    term,
    occurrences,
    classes,
    coalesce(analysed, 0) as analysed,
    inner_analyses
from classes
join corpus using (corpus)
left join analyses using (corpus, entry)
order by occurrences desc, entry, corpus
