-- Numbers the identical relations of very long sentences, in the order in which a scheme takes them.
-- The nth copy can only pair with about the nth copy on the other side, which spares comparing each with each.
-- One row is one relation of such a sentence.
create macro repeated_copy(corpus_name, run_name, scheme_name) as table
with relations as not materialized (
    select true as is_gold, 0 as system_ordinal, * from relation where corpus = corpus_name
    union all by name
    select false as is_gold, * from system_output where corpus = corpus_name and run = run_name
),

long_sentences as (
    select sentence_id from relation where corpus = corpus_name group by sentence_id having count(*) > 100
)

select
    is_gold,
    relation_id,
    (row_number() over (
        copies
        order by relation_id * coalesce(nullif(case when is_gold then gold_order else system_order end, 0), 1)
    ))::integer as copy,
    -- The most partners that other relations can take before this copy's turn.
    (count(*) over (partition by is_gold, sentence_id) - count(*) over copies)::integer as others
from relations
semi join long_sentences using (sentence_id)
join scheme on scheme = scheme_name
window copies as (
    partition by
        is_gold, sentence_id, system_ordinal, type, subtype, initial_gr,
        head, head_position, head_term, head_first_char, head_last_char,
        dependent, dependent_position, dependent_term, dependent_first_char, dependent_last_char
)
