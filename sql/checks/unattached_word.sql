-- A word or term is in no relation.
-- One row is one such word or term, or a whole sentence that has no relations. Punctuation, the inside of a term, and
-- the markers that GR leaves out or writes as subtypes need none. Where a word has no position, any mention will do.
with named_forms as (
    select sentence_key, unnest(string_split(form, ' ')) as form
    from checked_mention
    -- A run keeps no terms, so the words of those that it names are known only by their spelling.
    where case when term_id is null then position is null else run is not null end
),

named_positions as (
    select sentence_key, position from checked_mention where form <> 'ellip'
),

named_terms as (
    select sentence_key, term_id from checked_mention where form <> 'ellip'
    union all
    select sentence_key, term_id from checked_token semi join named_positions using (sentence_key, position)
),

unattached as (
    select sentence_key, null as line, '"' || node || '"' as label
    from checked_token
    anti join named_positions using (sentence_key, position)
    anti join named_forms using (sentence_key, form)
    where term_id is null and not is_punctuation
        and lower(form) not in ('to', 'that', '''s', '’s', 'who', 'whom', 'which', 'both', 'either', 'neither')
    union
    select sentence_key, line, 'The ' || label
    from checked_term
    anti join named_terms using (sentence_key, term_id)
    where term_id <> ''
),

judged as (
    select *, sentence_key in (select sentence_key from checked_relation) as is_annotated from unattached
)

select
    'warning' as severity, corpus, run, sentence_id, file, coalesce(judged.line, sentence.line) as line,
    label || ' is in no relation. Attach it to its head.' as message
from judged
join checked_sentence as sentence using (sentence_key)
where is_annotated
union all
select 'warning', corpus, run, sentence_id, file, line, 'The sentence has no relations. Annotate it.'
from checked_sentence
where sentence_key in (select sentence_key from judged where not is_annotated group by all having count(*) > 1)
