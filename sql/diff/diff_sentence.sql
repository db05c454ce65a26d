-- The sentences of two corpora, with what they can be recognised by. One row is one sentence of either corpus.
create macro diff_sentence(old_corpus, new_corpus) as table
with vocabularies as (
    select corpus, sentence_id, list_sort(list(distinct lower(word))) as words
    from (
        select corpus, sentence_id, unnest(string_split(concat_ws(' ', head, dependent), ' ')) as word
        from relation
        where corpus in (old_corpus, new_corpus)
    )
    group by corpus, sentence_id
),

sentences as (
    select
        corpus, sentence_id, ordinal, text,
        coalesce(words, string_split(lower(text), ' '), []) as words
    from sentence
    left join vocabularies using (corpus, sentence_id)
    where corpus in (old_corpus, new_corpus)
)

select
    corpus,
    sentence_id,
    ordinal,
    words, -- The different words that the sentence's relations name, in lower case.
    text,
    case
        when (select count(distinct corpus) = count(distinct corpus) filter (text is not null) from sentences)
            then regexp_replace(lower(text), '[^\pL\pN]', '', 'g')
        else array_to_string(words, ' ')
    end as content -- The letters and digits of the text or, if either corpus has no text, the words of the relations.
from sentences
