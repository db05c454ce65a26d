-- A hash of what runs are aligned with. One row is one corpus that has runs.
select corpus, sum(content) as hash
from (
    select corpus, hash(sentence_id, ordinal, text) as content from sentence
    union all
    select corpus, hash(sentence_id, position, form) from token
    union all
    -- Without text, the words of the relations are all that a sentence has.
    select corpus, hash(sentence_id, head, dependent)
    from relation
    semi join (from sentence where text is null) using (corpus, sentence_id)
)
semi join run using (corpus)
group by corpus
