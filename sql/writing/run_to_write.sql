-- A run as the writers need it. One row is one sentence, in order, with corpus_to_write's first columns.
-- The sentences are the parser's own; or, $by_corpus, the corpus's, for a format that has only their numbers.
-- Words are then the corpus's tokens too, since the file will have no text to align.
with numbered as (
    select
        sentence_id,
        ordinal,
        sentence_number(format, sentence_id, ordinal) as number
    from sentence
    join corpus using (corpus)
    where corpus = $corpus
),

-- A run keeps a term's text and last position, but not the term.
words as (
    select
        system_ordinal as ordinal, relation_id, type, subtype, initial_gr,
        (head, head_position, null::varchar, head_first_char, head_last_char) as head_word,
        (dependent, dependent_position, null::varchar, dependent_first_char, dependent_last_char) as dependent_word
    from system_output
    where corpus = $corpus and run = $run and not $by_corpus
    union all
    select
        ordinal, relation_id, type, subtype, initial_gr,
        (if(head = 'ellip', head, head_spelling), nullif(head_token, 0), null, head_first_char, head_last_char),
        (
            if(dependent = 'ellip', dependent, dependent_spelling), dependent_token, null,
            dependent_first_char, dependent_last_char
        )
    from resolved_output
    join numbered using (sentence_id)
    where corpus = $corpus and run = $run and $by_corpus
),

relations as (
    select
        ordinal,
        list((relation_id, type, subtype, initial_gr, head_word, dependent_word) order by relation_id) as relations
    from words
    group by ordinal
),

parsed as (
    select
        *,
        -- Where the parser split a sentence, the later pieces need ids of their own.
        row_number() over (partition by sentence_id order by system_ordinal) as piece
    from system_sentence
    where corpus = $corpus and run = $run
),

sentences as (
    select
        case when piece = 1 and sentence_id is not null then sentence_id else 'parsed-' || system_ordinal end as id,
        null as number,
        system_ordinal as ordinal,
        tokens,
        sentence_id
    from parsed
    where not $by_corpus
    union all
    select number::varchar, number, ordinal, null, sentence_id from numbered where $by_corpus
)

select
    id,
    coalesce(number, ordinal),
    regexp_replace(trim(array_to_string(tokens, ' ')), ' +', ' ', 'g'),
    list_zip(range(1, len(tokens) + 1), tokens),
    relations
from sentences
left join relations using (ordinal)
where $ids is null or sentence_id in (select unnest($ids::varchar[]))
order by ordinal
