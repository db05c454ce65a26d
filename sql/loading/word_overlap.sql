-- Whether sentences that were paired without their text are the same sentences.
-- One row is one pair that shares under half its words, or that has no words to compare.
with gold as not materialized (
    select sentence_id, head, dependent from relation where corpus = $corpus
),

system as not materialized (
    select system_ordinal, sentence_id, head, dependent
    from system_output
    where corpus = $corpus and run = $run and sentence_id is not null
),

-- Nearly every pair is cleared by having few foreign words, at a fraction of the cost of comparing all the words.
cleared as (
    select system_ordinal
    from (
        select system_ordinal, (dependent <> 'ellip')::integer as evidence from system
        union all
        select system_ordinal, -2 from foreign_word where corpus = $corpus and run = $run
    )
    group by system_ordinal
    having sum(evidence) > 0
),

length as (
    select max(system_ordinal) from system_sentence where corpus = $corpus and run = $run
),

suspects as (
    select system_ordinal, sentence_id, tokens, file, line
    from system_sentence
    anti join cleared using (system_ordinal)
    where corpus = $corpus and run = $run and sentence_id is not null
),

gold_words as (
    select sentence_id, telling_words(string_agg(words, ' ')) as words
    from (
        select sentence_id, concat_ws(' ', head, dependent) as words from gold
        union all
        select sentence_id, text from sentence where corpus = $corpus
    )
    semi join suspects using (sentence_id)
    group by sentence_id
),

system_words as (
    select system_ordinal, telling_words(string_agg(words, ' ')) as words
    from (
        select system_ordinal, concat_ws(' ', head, dependent) as words
        from system
        semi join suspects using (system_ordinal)
        union all
        select system_ordinal, array_to_string(tokens, ' ') from suspects
    )
    group by system_ordinal
)

select
    system_ordinal,
    sentence_id,
    file,
    line,
    coalesce(len(gold_words.words) > 0 and len(system_words.words) > 0, false) as has_evidence,
    system_ordinal = (from length) as is_last,
    (from length) <> (select count(*) from sentence where corpus = $corpus) as lengths_differ
from suspects
left join gold_words using (sentence_id)
left join system_words using (system_ordinal)
where not has_evidence
    or 2 * len(list_intersect(gold_words.words, system_words.words))
    < least(len(gold_words.words), len(system_words.words))
order by system_ordinal
