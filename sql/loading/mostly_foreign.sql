-- The first foreign word of a run that has far more of them than real parsers give. There is one row, or none.
with sizes as (
    select
        (select count(*) from foreign_word where corpus = $corpus and run = $run) as foreign_words,
        (select 2 * count(sentence_id) from system_output where corpus = $corpus and run = $run) as words,
        (select 2 * count(*) from relation where corpus = $corpus) as gold_words
)

select foreign_words, words, form, found.sentence_id, file, found.line
from sizes, foreign_word as found
join system_sentence using (corpus, run, system_ordinal)
where corpus = $corpus and run = $run
    -- Gold may annotate only part of a sentence, so the words that it does have are held against the smaller side.
    -- The root allows for chance in a small file.
    and words - foreign_words + 3 * sqrt(foreign_words) < (1 - $share) * least(words, gold_words)
order by system_ordinal, found.line, form
limit 1
