-- The same two words in the same context are related differently, or not at all, elsewhere in the corpus.
-- One row is one occurrence of an analysis that does not outnumber every other. The context is all that lies between
-- the words and one item on either side, ignoring case. Pairs more than ten items apart are not compared.
-- A word may rightly take its head from outside the context, so "no relation" counts only at odds of three to one.
with pairs as (
    select
        sentence_key,
        least(head_rank, dependent_rank) as rank,
        abs(head_rank - dependent_rank) as distance,
        line,
        written_relation(type, lower(subtype), lower(head), lower(dependent), initial_gr) as written
    from checked_pair
    where distance between 1 and 10
),

-- A conjunct rightly lacks the relations that its coordinator takes for it.
wordings as (
    select
        sentence_key,
        hash(min(corpus), min(run)) as owner,
        [''] || list(lower(form) order by rank) || [''] as words,
        list(rank) filter (is_certain and conjuncts.node is null) as comparable
    from checked_item
    left join (
        select distinct sentence_key, dependent_node as node from checked_relation where type = 'conj'
    ) as conjuncts using (sentence_key, node)
    group by sentence_key
),

-- Contexts and analyses are hashes until the few that vary are known.
related as (
    select
        sentence_key, rank, distance,
        hash(owner, words[rank:rank + 2]) as opening,
        hash(owner, words[rank:rank + distance + 2]) as subject,
        bit_xor(distinct hash(written)) as analysis
    from pairs
    join wordings using (sentence_key)
    group by all
),

unrelated as (
    select sentence_key, rank, distance, hash(owner, words[rank:rank + distance + 2]) as subject, 0 as analysis
    from (select *, unnest(comparable) as rank from wordings)
    join (select distinct opening, distance from related) on opening = hash(owner, words[rank:rank + 2])
    anti join related using (sentence_key, rank, distance)
    where rank + distance in comparable and subject in (select subject from related)
),

contested as (
    from (from related union all by name from unrelated)
    qualify min(analysis) over (partition by subject) <> max(analysis) over (partition by subject)
),

word_pairs as (
    select
        corpus, run, sentence_id, ordinal, file, subject,
        coalesce(min(pairs.line), min(sentence.line)) as line,
        '"' || trim(array_to_string(first(words[rank:rank + distance + 2]), ' ')) || '"' as wording,
        coalesce(
            string_agg(distinct written, ' ' order by written),
            first(format('no relation of "{}" and "{}"', words[rank + 1], words[rank + distance + 1]))
        ) as analysis
    from contested
    join wordings using (sentence_key)
    join checked_sentence as sentence using (sentence_key)
    left join pairs using (sentence_key, rank, distance)
    group by corpus, run, sentence_id, ordinal, file, subject, rank
)

from minority_analysis('word_pairs')
where lopsidedness >= 3 or not contains(message, 'no relation of "')
