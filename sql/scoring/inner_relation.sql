-- The system relations that lie within one of gold's tokens or terms, where gold analyses nothing within it.
-- They are not scored. One row is one such relation, once for each unit that holds it.
create macro inner_relation(corpus_name, run_name) as table
with spans as (
    select sentence_id, term_id, first_position, last_position, string_split(form, ' ') as words
    from term
    where corpus = corpus_name
),

gold as not materialized (
    select
        relation.*,
        coalesce(head_position, heads.first_position) as head_token,
        coalesce(dependent_position, dependents.first_position) as dependent_token
    from relation
    left join spans as heads on relation.sentence_id = heads.sentence_id and head_term = heads.term_id
    left join spans as dependents
        on relation.sentence_id = dependents.sentence_id and dependent_term = dependents.term_id
    where corpus = corpus_name
),

outermost as (
    select *
    from spans
    anti join spans as around
        on spans.sentence_id = around.sentence_id
        and around.first_position <= spans.first_position and spans.last_position <= around.last_position
        and around.last_position - around.first_position > spans.last_position - spans.first_position
),

closed_terms as (
    select *
    from outermost
    anti join gold
        on outermost.sentence_id = gold.sentence_id
        and lies_within(first_position, last_position, words, head, head_token, dependent, dependent_token)
),

split_tokens as (
    select sentence_id, head_position as head_token
    from relation
    where corpus = corpus_name and head_position = dependent_position
        and coalesce(head_first_char, dependent_first_char) is not null
)

select relation_id
from system_relation(corpus_name, run_name) as system
semi join closed_terms
    on system.sentence_id = closed_terms.sentence_id
    and lies_within(first_position, last_position, words, head, head_token, dependent, dependent_token)
union all
select relation_id
from system_relation(corpus_name, run_name)
anti join split_tokens using (sentence_id, head_token)
where head_token = dependent_token and head_position <> dependent_position
