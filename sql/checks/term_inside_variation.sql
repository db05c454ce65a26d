-- The same term has different relations inside it, or none, elsewhere in the corpus.
-- One row is one occurrence of an inner analysis that does not outnumber every other for that term, ignoring case.
with insides as (
    select
        relation.sentence_key,
        term.term_id,
        min(relation.line) as line,
        -- Positions count from the start of the term, so that occurrences compare.
        array_to_string(list_sort(list_distinct(list(written_relation(
            type, subtype,
            written_word(lower(head), head_position - first_position + 1, null, head_first_char, head_last_char),
            written_word(
                lower(dependent), dependent_position - first_position + 1, null,
                dependent_first_char, dependent_last_char
            ),
            initial_gr
        )))), ' ') as analysis
    from checked_relation as relation
    join checked_token as token
        on relation.sentence_key = token.sentence_key and coalesce(dependent_position, head_position) = token.position
    join checked_term as term on token.sentence_key = term.sentence_key and token.term_id = term.term_id
    where (head_position between first_position and last_position or head_term = term.term_id)
        and (dependent_position is not null or dependent is null or dependent_term = term.term_id)
    group by all
),

analysed_terms as (
    select
        checked_term.* exclude (line),
        coalesce(insides.line, checked_term.line) as line,
        lower(form) as subject,
        'The ' || label as wording,
        coalesce(analysis, 'no inner relations') as analysis
    from checked_term
    left join insides using (sentence_key, term_id)
    where spanned_text is not null
)

from minority_analysis('analysed_terms')
