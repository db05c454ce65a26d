-- All in a corpus that can change a native score, for its signature. One row is one word, phrase or token.
create macro native_content(corpus_name) as table
select concat_ws(' ', sentence_id, position, form, lemma, tag, universal_tag, features, head_position, label) as content
from source_word
left join (
    select ordinal, dependent_position as position, head_position, label
    from source_arc
    where corpus = corpus_name and run is null and label_set <> 'penn'
) using (ordinal, position)
where corpus = corpus_name and run is null
union all
select concat_ws(' ', sentence_id, category, first_position, last_position)
from constituent
where corpus = corpus_name and run is null
union all
select concat_ws(' ', ordinal, first_position, last_position, form)
from multiword_token
where corpus = corpus_name and run is null
union all
select concat_ws(' ', sentence_id, position, form) from token where corpus = corpus_name
