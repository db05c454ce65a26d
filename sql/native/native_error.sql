-- The rows of `run_error` under a native scheme. One row is one word, token, sentence or bracket that is wrong.
create macro native_error(corpus_name, run_name, scheme_name, left_out) as table
select
    corpus_name as corpus,
    run_name as run,
    scheme_name as scheme,
    sentence_id,
    status as kind,
    gold_id,
    system_id,
    gold_type,
    system_type,
    '(' || coalesce(gold_type, '_') || ' ' || gold_words || ')' as gold_gr,
    '(' || coalesce(system_type, '_') || ' ' || system_words || ')' as system_gr,
    null::varchar as gold_subtype,
    gold_head,
    gold_dependent,
    null::varchar as gold_initial_gr,
    gold_line,
    null::varchar as system_subtype,
    system_head,
    system_dependent,
    null::varchar as system_initial_gr,
    system_line,
    gold as recall_cost,
    system as precision_cost
from native_outcome(corpus_name, run_name, scheme_name, left_out)
where status <> 'matched'
