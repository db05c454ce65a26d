-- The sentences of two corpora that pair by id or else by content. One row is one pair.
-- Ids that only count sentences shift when one is inserted, so content overrules them wherever it disagrees once.
-- Other ids stand unless content disagrees with most of them.
create macro diff_anchor(old_corpus, new_corpus) as table
with sentences as materialized (
    select *, count(*) over (partition by corpus, content) = 1 as is_unique from diff_sentence(old_corpus, new_corpus)
),

olds as (from sentences where corpus = old_corpus),

news as (from sentences where corpus = new_corpus),

by_content as (
    select olds.ordinal as old_ordinal, news.ordinal as new_ordinal, olds.sentence_id = news.sentence_id as is_same_id
    from olds
    join news using (content)
    where olds.is_unique and news.is_unique and content <> ''
),

by_id as (
    select olds.ordinal as old_ordinal, news.ordinal as new_ordinal
    from olds
    join news using (sentence_id)
    where (select count(*) from by_content where not is_same_id) <= case
        when (select bool_and(sentence_id = ordinal::varchar) from sentences) then 0
        else (select count(*) from by_content where is_same_id)
    end
)

select
    old_ordinal, -- The sentence's place in the old corpus.
    new_ordinal, -- Its place in the new corpus.
    'id' as paired_by -- What showed the two to be one sentence: id, content or order.
from by_id
union all
select old_ordinal, new_ordinal, 'content'
from by_content
anti join by_id using (old_ordinal)
anti join by_id as taken using (new_ordinal)
