-- What a gold word may stand for besides its own spelling: a term, an antecedent, or the token it is part of.
-- One row is one such thing, named by its term id or its position.
create macro gold_referent(corpus_name, term_match) as table
with tokens_named as (
    select sentence_id, head_position as position
    from relation
    where corpus = corpus_name and (head = 'ellip' or head_first_char is not null) and head_position is not null
    union all
    select sentence_id, dependent_position
    from relation
    where corpus = corpus_name and (dependent = 'ellip' or dependent_first_char is not null)
        and dependent_position is not null
)

select
    sentence_id,
    term_id as name,
    case when term_match = 'head' then last_position else first_position end as first_position,
    last_position,
    string_split(form, ' ')[case when term_match = 'head' then -1 else 1 end:] || ['*' || term_id || '*', form] as words
from term
where corpus = corpus_name
-- A repeated id is for the checks to report; until it is mended, the first counts.
qualify row_number() over (partition by sentence_id, term_id order by rowid) = 1
union all
select sentence_id, ':' || position, position, position, [form]
from token
semi join tokens_named using (sentence_id, position)
where corpus = corpus_name
