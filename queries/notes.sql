-- The annotators' notes by category, with their sentences.
-- One row is one note. The commonest category of each corpus comes first, and `in_category` is its count.
-- $corpus = NULL: the corpus, if not all.
-- $category = NULL: the category; * stands for any text.
-- $containing = NULL: text that the note must contain, ignoring case.
select
    corpus,
    category,
    count(*) over (partition by corpus, category) as in_category,
    sentence_id,
    note.line,
    note.text as note,
    sentence.text
from note
join sentence using (corpus, sentence_id)
where corpus = coalesce($corpus, corpus) and fits_pattern(category, $category)
    and contains(lower(note.text), lower(coalesce($containing, '')))
order by corpus, category is null, in_category desc, category, ordinal, note_id
