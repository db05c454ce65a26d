-- How often each relation type occurs in each corpus, side by side.
-- One row is one type and corpus. `share` is the percentage of the corpus's relations.
with counts as (
    select corpus, type, count(*) as relations from relation group by corpus, type
),

types as (
    select distinct type from counts
)

select
    type,
    corpus.corpus,
    conversion_version is not null as converted,
    coalesce(relations, 0) as relations,
    percentage(coalesce(counts.relations, 0), sum(counts.relations) over (partition by corpus.corpus)) as share
from types
cross join corpus
left join counts using (corpus, type)
order by type, corpus
