-- The system relations that lie within one of gold's tokens or terms, where gold analyses nothing within it.
-- They are not scored. One row is one such relation.
create macro inner_relation(corpus_name, relations, remarkable) as table
with outermost as (
    select
        term.sentence_id, term.first_position, term.last_position, string_split(term.form, ' ') as words,
        term.rowid as term_row
    from term
    left join term as around
        on term.corpus = around.corpus and term.sentence_id = around.sentence_id
        and around.first_position <= term.first_position and term.last_position <= around.last_position
        and around.last_position - around.first_position > term.last_position - term.first_position
    where term.corpus = corpus_name and around.corpus is null
),

within as (
    select id, sentence_id, -1 - term_row as unit
    from query_table(relations)
    join outermost using (sentence_id)
    where lies_within(first_position, last_position, words, head_word, dependent_word)
    union all
    select id, sentence_id, inner_token from query_table(remarkable) where inner_token is not null
)

select distinct unnest(list(id)) as inner_id
from within
group by sentence_id, unit
having max(id) < 0
