-- Rows that break what scoring relies on, as edits by SQL can. One row is one fault; there should be none.
-- The tables declare no keys, since those make replacing a corpus ten times as slow.
-- Public: status
with relations as (
    select corpus, null as run, relation_id, type from relation
    union all
    select corpus, run, relation_id, type from system_output
),

annotations as (
    select corpus, sentence_id from relation
    union
    select corpus, sentence_id from token
    union
    select corpus, sentence_id from term
    union
    select corpus, sentence_id from entity
    union
    select corpus, sentence_id from note
)

select
    corpus,
    format(
        '{}: relation_id {} is used twice. Give a new relation max(relation_id) + 1.',
        coalesce(run, corpus), relation_id
    ) as message
from relations
group by corpus, run, relation_id
having count(*) > 1
union all
select distinct corpus, format('{}: ''{}'' is not a GR type. See the view gr_type.', coalesce(run, corpus), type)
from relations
anti join gr_type using (type)
union all
select corpus, format('{}: sentence id {} is used twice.', corpus, sentence_id)
from sentence
group by corpus, sentence_id
having count(*) > 1
union all
select corpus, format('{}: there is no sentence {}, yet it has tokens, terms, notes or relations.', corpus, sentence_id)
from annotations
anti join sentence using (corpus, sentence_id)
union all
select distinct
    corpus,
    format(
        '{}: in sentence {}, ''{}'' is not the text of {}. To name a word instead of the term, clear its term id.',
        corpus, sentence_id, word, term_id
    )
from (
    select corpus, sentence_id, unnest([head, dependent]) as word, unnest([head_term, dependent_term]) as term_id
    from relation
    where coalesce(head_term, dependent_term) is not null
) as words
semi join term using (corpus, sentence_id, term_id)
anti join (select *, form as word from term) using (corpus, sentence_id, term_id, word)
where word not in ('ellip', '*' || term_id || '*')
