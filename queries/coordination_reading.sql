-- Coordinations with ellipsis or an ambiguous modifier, and whether a reading is recorded.
-- One row is one doubt about a coordination, those with no reading first. The kinds are:
--   ellipsis: a conjunct is `ellip`. The reading is recorded if that is linked, as in `ellip=5`.
--   shared head: the conjuncts modify one word, as in "young and healthy donors", which may be one group or two.
--   wide modifier: a modifier of the coordinator, which might belong to the nearest conjunct alone.
--   narrow modifier: an outer modifier of the first or last conjunct, which might be shared.
-- For the last three, the relations are what an annotator would write without choosing, so the reading counts as
-- recorded once the sentence has a note whose category holds "ellip", "coord" or "scope".
-- $corpus = NULL: the corpus, if not all.
-- $kind = NULL: the kind, if not all. One of: ellipsis, shared head, wide modifier, narrow modifier.
with coordinations as (
    select
        corpus, sentence_id, coordinator_node,
        string_agg(conjunct, ' | ' order by conjunct_first nulls first, conjunct) as conjuncts
    from direct_conjunct
    group by corpus, sentence_id, coordinator_node
),

decisions as (
    select corpus, sentence_id, string_agg(text, ' ' order by note_id) as note
    from note
    where regexp_matches(lower(category), 'ellip|coord|scope')
    group by corpus, sentence_id
)

select
    corpus, sentence_id, kind, coordinator, conjuncts, word, reading,
    case when kind = 'ellipsis' then reading is not null else note is not null end as recorded,
    doubts.line, note, text
from coordination_doubt as doubts
join sentence using (corpus, sentence_id)
left join coordinations using (corpus, sentence_id, coordinator_node)
left join decisions using (corpus, sentence_id)
where corpus = coalesce($corpus, corpus) and kind = coalesce($kind, kind)
order by recorded, corpus, ordinal, relation_id, kind
