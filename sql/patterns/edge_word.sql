-- What is known of the nodes of `edge`. One row is one token or term of a corpus, where `run` is NULL, or of a run.
-- A token has the class of the entity that it is, or else of the term that it ends. "Tax-induced" is no protein.
-- Public: patterns
with tokens as not materialized (
    select *, position as gold_position from token
    union all by name
    from system_token
),

entities as (
    select corpus, sentence_id, last_position as gold_position, form, min(sem) as sem from entity group by all
),

term_ends as (
    select corpus, sentence_id, last_position as gold_position, min(sem) as sem from term group by all
)

select
    corpus, run, sentence_id,
    run_node(form || ':' || position, system_ordinal) as node, -- Names the token or term in its sentence.
    lemma, -- For a term, that of its last token.
    tag, -- For a term, that of its last token.
    coalesce(entities.sem, term_ends.sem) as sem,
    position as first_position,
    position as last_position
from tokens
left join entities using (corpus, sentence_id, gold_position, form)
left join term_ends using (corpus, sentence_id, gold_position)
union all
select corpus, run, sentence_id, '*' || term_id || '*', lemma, tag, sem, first_position, last_position
from (select distinct on (corpus, sentence_id, term_id) *, last_position as position from term)
join (select corpus, null::varchar as run from corpus union all select corpus, run from run) using (corpus)
left join token using (corpus, sentence_id, position)
