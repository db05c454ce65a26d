-- The band of lengths that a sentence falls in. One row is one of a corpus's sentences.
create macro length_band(corpus_name) as table
select
    sentence_id,
    ordinal,
    -- Without text, the only tokens known are those that relations name.
    case when text is null or count(position) = 0 then 6 else least((count(position) - 1) // 10, 5) end as band,
    ['1-10', '11-20', '21-30', '31-40', '41-50', '51+', 'unknown'][band + 1] as length
from sentence
left join token using (corpus, sentence_id)
where corpus = corpus_name
group by sentence_id, ordinal, text
