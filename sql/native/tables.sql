-- The phrases of Penn and GENIA trees, as written. One row is one phrase; the words and their tags are in source_word.
create table constituent (
    corpus varchar not null,
    run varchar, -- The run that the row belongs to. NULL if it belongs to the corpus itself.
    ordinal integer not null, -- The sentence's place in its own files: sentence.ordinal, or system_ordinal for a run.
    constituent_id integer not null, -- The phrase's number in its tree, from 1, in the order in which they open.
    parent_id integer not null, -- The number of the phrase above it, or 0.
    category varchar not null, -- The phrase's category, such as NP. A wrapper such as TOP is ROOT.
    functions varchar, -- Its function tags, such as SBJ-TMP.
    coindex varchar, -- The index by which a trace names it.
    trace varchar, -- The empty element directly below it, such as *T*-1.
    first_position integer not null, -- The position of its first word. Empty elements have no position.
    last_position integer not null, -- The position of its last word. An empty phrase ends before it starts.
    line integer,
    sentence_id varchar -- The corpus sentence. For a run, the one that holds its first word.
);

-- CoNLL-U tokens that stand for several words, such as "don't". One row is one such token.
create table multiword_token (
    corpus varchar not null,
    run varchar, -- The run that the row belongs to. NULL if it belongs to the corpus itself.
    ordinal integer not null, -- The sentence's place in its own files: sentence.ordinal, or system_ordinal for a run.
    first_position integer not null, -- The position of its first word.
    last_position integer not null, -- The position of its last word.
    form varchar not null
);
