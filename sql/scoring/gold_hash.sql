-- A hash of all in a corpus that can change a score, taken from the tables so that it cannot go stale.
-- Line order is part of it only for the schemes that depend on it. There is one row.
create macro gold_hash(corpus_name, scheme_name) as table
with contents as (
    select concat_ws(
        ' ', sentence_id, type, subtype, head, dependent, initial_gr, head_position, dependent_position,
        head_term, dependent_term, head_first_char, head_last_char, dependent_first_char, dependent_last_char,
        (select nullif(gold_order, 0) from scheme where scheme = scheme_name) * relation_id
    ) as content
    from relation
    where corpus = corpus_name
    union all
    select concat_ws(' ', sentence_id, text, has_positions) from sentence where corpus = corpus_name
    union all
    select concat_ws(' ', sentence_id, position, form) from token where corpus = corpus_name
    union all
    select concat_ws(' ', sentence_id, term_id, first_position, last_position, form)
    from term
    where corpus = corpus_name
),

native_contents as (
    from native_content(corpus_name)
)

select content_hash(content) as hash
from query_table(case when is_native(scheme_name) then 'native_contents' else 'contents' end)
