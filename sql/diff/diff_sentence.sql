-- The sentences of two corpora, with what they can be recognised by. One row is one sentence of either corpus.
create macro diff_sentence(old_corpus, new_corpus) as table
with sentences as (
    select *, min(has_text) over () as have_text
    from (
        select
            corpus, sentence_id, document_id, ordinal, text,
            count(text) over (partition by corpus) > 0 as has_text
        from sentence
        where corpus in (old_corpus, new_corpus)
    )
),

vocabularies as (
    select corpus, sentence_id, string_agg(distinct word, ' ' order by word) as words
    from (select corpus, sentence_id, unnest([head, dependent]) as word from relation)
    semi join (from sentences where not have_text) using (corpus, sentence_id)
    group by corpus, sentence_id
)

select
    corpus,
    sentence_id,
    document_id,
    ordinal,
    coalesce(case when have_text then text else words end, '')
        as content -- The text or, if either corpus has none, the words of the relations.
from sentences
left join vocabularies using (corpus, sentence_id)
