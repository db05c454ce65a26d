-- A merge left two rival analyses in a note, and nobody has chosen between them.
-- One row is one note with the category conflict.
select
    'error' as severity, corpus, run, sentence_id, file, note.line,
    format('Choose an analysis, write it into the sentence, and delete the note: {}', note.text) as message
from note
join checked_sentence using (corpus, sentence_id)
where category = 'conflict' and run is null
