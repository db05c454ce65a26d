-- The shortest path of relations between two terms, in each sentence that has both.
-- One row is one pair. An arrow points from head to dependent. `path` is empty if no relations join the pair, or none
-- within `max_steps`. With no names, every pair of terms is given. A name or a class also finds other entities,
-- such as Tax in "Tax induction", whose path starts at the word or term that holds them. A name finds any word too.
-- `certain` is false if the path goes through a word with no position, which may be two words spelt alike;
-- a certain path is preferred to a shorter one. In a pattern, * stands for any text.
-- $corpus = NULL: the corpus, if not all.
-- $first = NULL: the term or word to start from, if not any term.
-- $second = NULL: the term or word to reach, if not any term.
-- $sem = NULL: the class of an end that is not named.
-- $max_steps = NULL: the most relations that a path may have, if there is a limit.
with recursive links as (
    select * from linked_relation where corpus = coalesce($corpus, corpus) and dependent is not null
),

steps as (
    select
        corpus, sentence_id, head_node as node, head_word as word, head_is_placed as is_placed,
        dependent_node as next_node, ' -' || type || '-> ' || dependent_word as step
    from links
    union all
    select
        corpus, sentence_id, dependent_node, dependent_word, dependent_is_placed,
        head_node, ' <-' || type || '- ' || head_word
    from links
),

entities as (
    select
        corpus, sentence_id, named_entity.form as word, named_entity.sem, is_term,
        case
            when is_term then '*' || entity_id || '*'
            else coalesce('*' || term_id || '*', token.form || ':' || position)
        end as node
    from (select *, last_position as position from named_entity) as named_entity
    left join term_token using (corpus, sentence_id, position)
    left join token using (corpus, sentence_id, position)
    where corpus = coalesce($corpus, corpus)
),

ends as (
    select
        corpus, sentence_id, node, word,
        bool_or(case when $first is null then is_wanted else fits_pattern(word, $first) end) as is_first,
        bool_or(case when $second is null then is_wanted else fits_pattern(word, $second) end) as is_second
    from (
        select *, case when $sem is null then is_term else fits_pattern(sem, $sem) end as is_wanted from entities
        union all by name
        select corpus, sentence_id, node, word from steps
    )
    group by all
),

pairs as (
    select corpus, sentence_id, one.node as start_node, other.node, one.word as first, other.word as second
    from ends as one
    join ends as other using (corpus, sentence_id)
    where one.is_first and other.is_second and one.node <> other.node
        -- A pair that fits both ways round is given once.
        and (other.is_first and one.is_second and other.node < one.node) is not true
),

-- Each round keeps one way to each node, so that the many paths through a dense graph are never listed.
walks (corpus, sentence_id, start_node, node, certain, path, visited) as (
    select distinct corpus, sentence_id, node, node, true, word, [node]
    from steps
    where (corpus, sentence_id, node) in (select corpus, sentence_id, start_node from pairs)
    union all
    select
        corpus, sentence_id, start_node, next_node, certain and (is_placed or node = start_node),
        min(path || step), arg_min(list_append(visited, next_node), (path || step, visited))
    from walks
    join steps using (corpus, sentence_id, node)
    where ($max_steps is null or len(visited) <= $max_steps::integer) and not list_contains(visited, next_node)
    group by all
)

select corpus, sentence_id, first, second, len(visited) - 1 as steps, certain, path, text
from pairs
left join walks using (corpus, sentence_id, start_node, node)
join sentence using (corpus, sentence_id)
qualify row_number() over (
    partition by corpus, sentence_id, start_node, node, first, second order by not certain, len(visited), path
) = 1
order by corpus, ordinal, steps, path, first, second
