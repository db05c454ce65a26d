-- Some of a corpus's sentences, each with its tokens, terms and notes. One row is one sentence.
create macro shown_sentence(corpus_name, sentence_ids) as table
with shown as (
    from sentence where corpus = corpus_name and sentence_id in (select unnest(sentence_ids::varchar[]))
),

token_lists as (
    select
        sentence_id,
        list(position order by position) as positions, -- The positions of the tokens that are known.
        list(form order by position) as forms -- Their text.
    from token
    semi join shown using (sentence_id)
    where corpus = corpus_name
    group by sentence_id
),

term_lists as (
    select
        sentence_id,
        list(
            {'id': term_id, 'sem': sem, 'first_position': first_position, 'last_position': last_position,
             'form': form, 'line': line}
            order by term.rowid
        ) as term_list -- The sentence's terms.
    from term
    semi join shown using (sentence_id)
    where corpus = corpus_name
    group by sentence_id
),

note_lists as (
    select
        sentence_id,
        list({'text': note.text, 'category': category, 'line': note.line} order by note_id) as note_list -- Its notes.
    from note
    semi join shown using (sentence_id)
    where corpus = corpus_name
    group by sentence_id
)

select sentence_id, ordinal, text, has_positions, positions, forms, term_list, note_list
from shown
left join token_lists using (sentence_id)
left join term_lists using (sentence_id)
left join note_lists using (sentence_id)
