-- What became of every written token, or every sentence. One row is one that both sides have, or that only one has.
create macro segment_outcome(corpus_name, run_name, scheme_name) as table
with tokens as (
    select
        words.run, words.ordinal, words.position, sentence_id, line, coalesce(multiwords.form, words.form) as text
    from source_word as words
    left join multiword_token as multiwords
        on words.corpus = multiwords.corpus and words.run is not distinct from multiwords.run
        and words.ordinal = multiwords.ordinal and position between first_position and last_position
    where words.corpus = corpus_name and position = coalesce(first_position, position) and scheme_name = 'tokens'
),

golds as (
    select sentence_id, position, text, line from tokens where run is null
    union all
    select sentence_id, 0, text, line from sentence where corpus = corpus_name and scheme_name = 'sentences'
),

systems as (
    select tokens.sentence_id, same_token_position as position, text, line
    from tokens
    join (select * rename (system_ordinal as ordinal) from system_token) using (run, ordinal, position)
    where corpus = corpus_name and run = run_name
    union all
    select sentence_id, case when is_same_sentence then 0 end, array_to_string(tokens, ' '), line
    from system_sentence
    where corpus = corpus_name and run = run_name and scheme_name = 'sentences'
        and sentence_id is not null and tokens is not null
)

select
    sentence_id,
    case when systems.text is null then 'missing' when golds.position is null then 'spurious' else 'matched' end
        as status,
    case when golds.position is not null then rtrim(scheme_name, 's') end as gold_type,
    case when systems.text is not null then rtrim(scheme_name, 's') end as system_type,
    null::varchar as gold_head,
    null::varchar as system_head,
    golds.text as gold_dependent,
    systems.text as system_dependent,
    golds.text || coalesce(':' || nullif(golds.position, 0), '') as gold_words,
    systems.text as system_words,
    golds.line as gold_line,
    systems.line as system_line,
    null::integer as tokens_apart
from golds
full join systems using (sentence_id, position)
