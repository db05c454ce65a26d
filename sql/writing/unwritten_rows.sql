-- What no GR file can hold of a corpus, or of a run if one is named. One row has all the counts.
with relations as (
    select sentence_id, rule, head_term, dependent_term from relation where corpus = $corpus and $run is null
    union all
    select sentence_id, rule, head_term, dependent_term from system_output where corpus = $corpus and run = $run
),

annotation as (
    select sentence_id from relations
    union all
    select sentence_id from term where corpus = $corpus and $run is null
    union all
    select sentence_id from note where corpus = $corpus and $run is null
    union all
    select sentence_id from markup
    where corpus = $corpus and $run is null and sentence_id is not null and role not in ('group', 'order')
)

select
    count(rule) as rules,
    count(head_term) + count(dependent_term) as term_references,
    (select count(tokens) from system_sentence where corpus = $corpus and run = $run) as sentences_with_tokens,
    (select count(*) from annotation anti join (from sentence where corpus = $corpus) using (sentence_id)) as strays
from relations
where $ids is null or sentence_id in (select unnest($ids::varchar[]))
