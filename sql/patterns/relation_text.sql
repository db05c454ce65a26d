-- Relations with the text of their sentence. One row is one relation of a corpus.
-- Public: patterns
select
    corpus,
    sentence_id,
    relation_id,
    written_relation(type, subtype, head, dependent, initial_gr) as written, -- The relation in brackets.
    type,
    subtype,
    head,
    dependent,
    initial_gr,
    head_position,
    dependent_position,
    head_term,
    dependent_term,
    text,
    ordinal,
    document_id,
    file,
    relation.line
from relation
join sentence using (corpus, sentence_id)
