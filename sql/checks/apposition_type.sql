-- An apposition departs from the rule that it is `ncmod ta` without punctuation and `ta` with it.
-- One row is one such relation. A term that directly follows the word or term that it modifies is taken as apposed.
with judged as (
    select
        *,
        -- Punctuation may lie within the first conjunct, or within a term.
        lower(dependent) in ('and', 'or') as is_coordination,
        case
            when type = 'ta' and subtype is distinct from 'quote' and not is_punctuated
                and not regexp_matches(head || dependent, '[(),]')
                then 'has no punctuation between its words. Apposition without punctuation is ncmod ta.'
            when type = 'ncmod' and subtype = 'ta' and is_punctuated and not is_coordination
                then 'has punctuation between its words. Apposition with punctuation is ta.'
            when type = 'ncmod' and subtype is null and dependent_term is not null and dependent_rank = head_rank + 1
                and lower(head) not in ('and', 'or', 'but', 'nor')
                then 'looks like apposition without punctuation. If it is, make it ncmod ta.'
        end as fault
    from checked_pair
)

select
    'warning' as severity, corpus, run, sentence_id, file, line,
    written_relation(type, subtype, head_node, dependent_node, initial_gr) || ' ' || fault as message
from judged
where fault is not null
