-- What became of everything that a native scheme counts: words, tokens, sentences or brackets.
-- One row is a gold item and the run's counterpart, right or wrong, or an item that has none.
create macro native_outcome(corpus_name, run_name, scheme_name, left_out) as table
with fit as materialized (
    select error(refusal) from native_fit(corpus_name, run_name) where scheme = scheme_name and refusal is not null
),

word_rows as (from word_outcome(corpus_name, run_name, scheme_name)),

segment_rows as (from segment_outcome(corpus_name, run_name, scheme_name)),

bracket_rows as (from bracket_outcome(corpus_name, run_name))

select
    *,
    null::integer as gold_id,
    null::integer as system_id,
    case when status = 'matched' then gold_type end as common_type,
    (status <> 'spurious')::integer as gold,
    (status <> 'missing')::integer as system,
    (status = 'matched')::integer as matched
from query_table(case
    when scheme_name = 'evalb' then 'bracket_rows'
    when scheme_name in ('tokens', 'sentences') then 'segment_rows'
    else 'word_rows'
end)
where sentence_id not in (select unnest(left_out::varchar[])) and (select count(columns(*)) from fit) = 0
