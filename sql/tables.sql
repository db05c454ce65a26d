-- The comment above each table and beside each column becomes its COMMENT.

-- Facts about this database file, such as its format version. One row is one fact.
create table metadata (
    key varchar not null, -- The name of the fact.
    value varchar not null -- Its value.
);

-- The loaded corpora. One row is one corpus.
create table corpus (
    corpus varchar not null, -- The name of the corpus.
    format varchar not null, -- The format of the files that were loaded.
    conversion_version integer, -- The version of the conversion that made the relations. NULL if the files held GRs.
    is_lemmatised boolean not null -- Whether the words are lemma+affix rather than surface forms.
);

-- The sentences of each corpus. One row is one sentence.
create table sentence (
    corpus varchar not null,
    sentence_id varchar not null, -- The sentence's id in its corpus: the file's own, or else its number.
    ordinal integer not null, -- The sentence's place in its corpus, from 1.
    text varchar, -- The sentence as written. NULL if the files have no text.
    document_id varchar, -- The abstract or article that the sentence is from.
    has_positions boolean not null, -- Whether the file gave word positions. Inferred ones are never scored.
    fields map(varchar, varchar), -- Anything else the file says of the sentence, such as PARC's structure.
    file varchar, -- The file that the sentence was read from.
    line integer -- The line, in the sentence's file, where this row starts.
);

-- The tokens of each corpus sentence. One row is one token.
create table token (
    corpus varchar not null,
    sentence_id varchar not null,
    position integer not null, -- The token's place in its sentence, from 1.
    form varchar not null, -- The text, with escapes undone.
    lemma varchar, -- The lemma, if the file gives one.
    tag varchar -- The part-of-speech tag, if the file gives one: the Penn tag, or else the universal one.
);

-- Multiword terms, which relations name as a whole. One row is one occurrence of a term.
create table term (
    corpus varchar not null,
    sentence_id varchar not null,
    term_id varchar, -- The id by which the sentence's relations name the term, such as T1.
    sem varchar, -- The term's semantic class.
    first_position integer, -- The position of the first token.
    last_position integer, -- The position of the last token.
    form varchar not null,
    line integer
);

-- The grammatical relations of each corpus. One row is one relation as written, passives and repeats included.
create table relation (
    corpus varchar not null,
    sentence_id varchar not null,
    relation_id integer not null, -- The relation's place in its corpus or run, from 1.
    type varchar not null, -- The GR type, such as ncsubj.
    subtype varchar, -- The subtype, such as poss. NULL if unspecified.
    head varchar, -- The head: a plain word, a term's text, or ellip.
    dependent varchar, -- The dependent: a plain word, a term's text, or ellip.
    initial_gr varchar, -- The underlying relation of a subject, such as obj. NULL if unspecified.
    head_position integer, -- The head's position, if given or if the word occurs once. For ellip, its antecedent's.
    dependent_position integer, -- The dependent's position, as for the head.
    head_term varchar, -- The id of the term that is the head. For ellip, its antecedent's.
    dependent_term varchar, -- The id of the term that is the dependent, as for the head.
    head_first_char integer, -- If the head is part of a token, its first character, from 1.
    head_last_char integer, -- If the head is part of a token, its last character.
    dependent_first_char integer, -- If the dependent is part of a token, its first character, from 1.
    dependent_last_char integer, -- If the dependent is part of a token, its last character.
    rule varchar, -- The conversion rule that made the relation. NULL if the file held it as a GR.
    line integer
);

-- Annotators' remarks. One row is one note on a sentence.
create table note (
    corpus varchar not null,
    sentence_id varchar not null,
    note_id integer not null, -- The note's place in its sentence, from 1.
    text varchar not null, -- What the note says.
    category varchar, -- The kind of doubt, or the name of a check that the sentence was reviewed for.
    line integer
);
