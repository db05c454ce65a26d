-- A run as the writers need it. One row is one sentence, in order, with the columns of corpus_to_write.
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

aligned as (
    select
        system_ordinal,
        position,
        -- A token with no place in the corpus keeps its form, but its position would mislead.
        (coalesce(gold_form, form), gold_position, null::varchar, first_char, last_char) as word
    from system_token
    where corpus = $corpus and run = $run and $by_corpus
),

relations as (
    select
        case when $by_corpus then numbered.ordinal else parse.system_ordinal end as ordinal,
        list((
            relation_id, type, subtype, initial_gr,
            -- A run keeps a term's text and last position, but not the term.
            coalesce(heads.word, (head, head_position, null, head_first_char, head_last_char)),
            coalesce(dependents.word, (dependent, dependent_position, null, dependent_first_char, dependent_last_char))
        ) order by relation_id) as relations
    from (from system_output where corpus = $corpus and run = $run) as parse
    left join numbered using (sentence_id)
    left join aligned as heads
        on parse.system_ordinal = heads.system_ordinal
        and case when head <> 'ellip' then head_position end = heads.position
    left join aligned as dependents
        on parse.system_ordinal = dependents.system_ordinal
        and case when dependent <> 'ellip' then dependent_position end = dependents.position
    group by all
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
    null,
    regexp_replace(trim(array_to_string(tokens, ' ')), ' +', ' ', 'g'),
    null,
    list_zip(range(1, len(tokens) + 1), tokens),
    null,
    null,
    relations,
    null,
    null,
    null
from sentences
left join relations using (ordinal)
where $ids is null or sentence_id in (select unnest($ids::varchar[]))
order by ordinal
