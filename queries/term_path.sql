-- The shortest path of relations between two terms, in each sentence that has both.
-- One row is one pair. An arrow points from head to dependent. A named word may stand in for a term; with no names,
-- every pair of terms is given. `certain` is false if the path goes through a word with no position, which may be two
-- words spelt alike; a certain path is preferred to a shorter one. In a pattern, * stands for any text.
-- $corpus = NULL: the corpus, if not all.
-- $first = NULL: the term or word to start from, if not any term.
-- $second = NULL: the term or word to reach, if not any term.
-- $max_steps = 8: the most relations that a path may have.
with recursive links as (
    select * from linked_relation where corpus = coalesce($corpus, corpus) and dependent is not null
),

steps as (
    select
        corpus, sentence_id, head_node as node, head_word as word, head_term as term_id, head_is_placed as is_placed,
        dependent_node as next_node, ' -' || type || '-> ' || dependent_word as step
    from links
    union all
    select
        corpus, sentence_id, dependent_node, dependent_word, dependent_term, dependent_is_placed,
        head_node, ' <-' || type || '- ' || head_word
    from links
),

nodes as (
    select distinct
        corpus, sentence_id, node, word,
        case when $first is null then term_id is not null else fits_pattern(word, $first) end as is_start,
        case when $second is null then term_id is not null else fits_pattern(word, $second) end as is_end
    from steps
),

-- Each round keeps one way to each node, so that the many paths through a dense graph are never listed.
walks (corpus, sentence_id, start_node, node, certain, path, visited) as (
    select corpus, sentence_id, node, node, true, word, [node]
    from nodes
    where is_start and (corpus, sentence_id) in (select corpus, sentence_id from nodes where is_end)
    union all
    select
        corpus, sentence_id, start_node, next_node, certain and (is_placed or node = start_node),
        min(path || step), arg_min(list_append(visited, next_node), (path || step, visited))
    from walks
    join steps using (corpus, sentence_id, node)
    where len(visited) <= $max_steps::integer and not list_contains(visited, next_node)
    group by all
)

select
    walks.corpus,
    walks.sentence_id,
    starts.word as first,
    ends.word as second,
    len(visited) - 1 as steps,
    certain,
    path,
    text
from walks
join nodes as starts
    on walks.corpus = starts.corpus and walks.sentence_id = starts.sentence_id and start_node = starts.node
join nodes as ends on walks.corpus = ends.corpus and walks.sentence_id = ends.sentence_id and walks.node = ends.node
join sentence on walks.corpus = sentence.corpus and walks.sentence_id = sentence.sentence_id
-- A pair that fits both ways round is given once.
where ends.is_end and walks.node <> start_node and not (ends.is_start and starts.is_end and ends.node < starts.node)
qualify row_number() over (
    partition by walks.corpus, walks.sentence_id, start_node, walks.node order by not certain, len(visited), path
) = 1
order by walks.corpus, ordinal, steps, path
