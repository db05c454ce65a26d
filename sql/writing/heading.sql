-- What holds for all that is written of a corpus, or of a run if one is named. There is one row.
-- The last three columns count what no GR file can hold.
with relations as (
    select sentence_id, head_term, dependent_term from relation where corpus = $corpus and $run is null
    union all
    select sentence_id, head_term, dependent_term from system_output where corpus = $corpus and run = $run
),

loaded as (from corpus union by name from run),

parsed as (from system_sentence where corpus = $corpus and run = $run),

marks as (from markup where corpus = $corpus and $run is null),

annotation as (
    select sentence_id from relations where $run is null or $by_corpus
    union all
    select sentence_id from (from term union all by name from note) where corpus = $corpus and $run is null
    union all
    select sentence_id from marks where part <> 'group' and role not in ('group', 'order')
),

chosen as (select unnest($ids::varchar[]) as sentence_id)

select
    (select conversion_version from loaded where corpus = $corpus and run is not distinct from $run),
    -- Aligned lemmas are written as the corpus's tokens.
    (select is_lemmatised or $run is not null and not $by_corpus from corpus where corpus = $corpus)
        and (select bool_or(is_lemmatised) is not false from parsed),
    (
        select list((part, item, role, name, text, is_xml) order by markup_id) from marks
        where part = 'group' or role = 'group' and ($ids is null or sentence_id in (from chosen))
    ),
    if($run is null, 0, count(head_term) + count(dependent_term)),
    (select count(tokens) from parsed where $by_corpus),
    (select count(*) from annotation anti join (from sentence where corpus = $corpus) using (sentence_id))
from relations
where $ids is null or sentence_id in (from chosen)
