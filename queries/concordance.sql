-- A concordance of the relations that fit a pattern, each with the words around it.
-- One row is one relation. In `context`, the head is in [square] and the dependent in {curly} brackets.
-- A word with no position is not marked, and then the whole sentence is shown. In a pattern, * stands for any text.
-- $corpus = NULL: the corpus, if not all.
-- $type = *: the type, such as iobj or *subj.
-- $subtype = NULL: the subtype.
-- $head = NULL: the head.
-- $dependent = NULL: the dependent.
-- $width = 5: the number of tokens to show on each side.
with hits as (
    select
        corpus, sentence_id, relation_id, head_first, head_last, dependent_first, dependent_last,
        head_first is not null and (dependent_first is not null or dependent is null) as is_placed
    from linked_relation
    where corpus = coalesce($corpus, corpus) and fits_pattern(type, $type) and fits_pattern(subtype, $subtype)
        and fits_pattern(head, $head) and fits_pattern(dependent, $dependent)
),

contexts as (
    select
        corpus,
        relation_id,
        string_agg(
            case when position = head_first then '[' else '' end
            || case when position = dependent_first then '{' else '' end
            || form
            || case when position = dependent_last then '}' else '' end
            || case when position = head_last then ']' else '' end,
            ' ' order by position
        ) as context
    from hits
    left join token using (corpus, sentence_id)
    where not is_placed or form is null or position
        between least(head_first, dependent_first) - $width::integer
        and greatest(head_last, dependent_last) + $width::integer
    group by corpus, relation_id
)

select corpus, sentence_id, line, written as relation, coalesce(context, text) as context
from contexts
join relation_text using (corpus, relation_id)
order by corpus, ordinal, relation_id
