-- A term takes in a preposition that joins it to the rest of the sentence.
-- One row is one term that begins or ends with a preposition, or that stands where only a preposition can.
-- A name such as "in vitro assay" or "AT patients" passes, and so does "nuclear factor of activated T cells".
with arguments as (
    select distinct sentence_key, dependent_term as term_id, true as is_argument
    from checked_relation
    where type in ('iobj', 'pcomp') and dependent <> 'ellip'
),

terms as (
    select *, string_split(form, ' ') as words from checked_term left join arguments using (sentence_key, term_id)
)

select
    'warning' as severity, corpus, run, sentence_id, file, line,
    format('The {} seems to hold a preposition. Take that out of the span, and give it its relations.', label)
        as message
from terms
where is_argument and list_has_any(words, (select list(preposition) from preposition))
    or is_plain_preposition(words[-1]) and words[-1] = lower(words[-1])
    or is_plain_preposition(words[1]) and words[1][2:] = lower(words[1][2:])
    and not is_fixed_phrase(words[1], words[2])
