-- Relations that no file could have given, such as those with a file's notation in a slot. One row is one fault.
with relations as (
    select *, null::varchar as run from relation
    union all by name
    from system_output
),

slots as (
    select
        corpus, run, sentence_id, relation_id, type,
        unnest(['subtype', 'head', 'dependent', 'initial_gr']) as slot,
        unnest([subtype, head, dependent, initial_gr]) as word,
        unnest([null, head_position, dependent_position, null]) as position,
        unnest([null, head_term, dependent_term, null]) as term_id
    from relations
),

filled as not materialized (from slots where word is not null)

select corpus, run, relation_id, format('''{}'' is not a GR type. See the view gr_type.', type) as fault -- What is wrong.
from relations
anti join gr_type using (type)
union all
select
    corpus,
    run,
    relation_id,
    case
        when not list_contains(gr_type.slots, slot) then format('{} has no {}. Set it to NULL.', type, slot)
        when trim(word) = '' or (word = '_' and coalesce(position::varchar, term_id) is null)
            then format('its {} is ''{}''. An unspecified slot is NULL.', slot, word)
        when word != nfc_normalize(trim(word)) or contains(word, chr(10))
            then format('its {} has stray white space, or is not in NFC.', slot)
    end as fault
from filled
join gr_type using (type)
where fault is not null
union all
select corpus, run, relation_id, format('''{}'' is in a file''s notation. Put the position or term id in its own column.', word)
from (from filled where coalesce(position::varchar, term_id) is null and (contains(word, ':') or word like '*%*'))
semi join (
    select corpus, sentence_id, form || ':' || position as word from token
    union all
    select corpus, sentence_id, '*' || term_id || '*' from term
) using (corpus, sentence_id, word)
where run is null
union all
select corpus, run, relation_id, format(
    '''{}'' is not the text of {}. To name a word instead of the term, clear its term id.', word, term_id
)
from (from filled where run is null and word not in ('ellip', '*' || term_id || '*'))
semi join term using (corpus, sentence_id, term_id)
anti join (select *, form as word from term) using (corpus, sentence_id, term_id, word)
