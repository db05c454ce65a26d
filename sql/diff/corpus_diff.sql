-- What changed from one corpus to another. One row is one change to a sentence, relation, term or note.
-- A sentence that only one corpus has is one change, whatever it holds.
-- Public: diff
create macro corpus_diff(old_corpus, new_corpus, pairs := null, left_out := null) as table
select * exclude (sentence_order)
from diff_match(old_corpus, new_corpus, pairs, left_out)
where change <> 'kept'
order by sentence_order, kind <> 'sentence', kind, coalesce(old_line, new_line), old, new
