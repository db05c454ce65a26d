-- The size and origin of each corpus. One row is one corpus.
-- Public: status
select
    corpus,
    format,
    conversion_version is not null as converted, -- Whether the relations were made by conversion, and so are not gold.
    (select count(*) from sentence where sentence.corpus = corpus.corpus) as sentences, -- The number of sentences.
    (select count(*) from token where token.corpus = corpus.corpus) as tokens, -- The number of tokens.
    (select count(*) from relation where relation.corpus = corpus.corpus) as relations, -- The number of relations.
    (select count(*) from term where term.corpus = corpus.corpus) as terms, -- The number of terms.
    (select count(*) from note where note.corpus = corpus.corpus) as notes, -- The number of notes.
    (select count(*) from run where run.corpus = corpus.corpus) as runs -- The number of runs on the corpus.
from corpus
