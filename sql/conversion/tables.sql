-- The words of analyses that are converted to GR. One row is one word.
create table source_word (
    corpus varchar not null,
    run varchar, -- The run that the row belongs to. NULL if it belongs to the corpus itself.
    ordinal integer not null, -- The sentence's place in its own files: sentence.ordinal, or system_ordinal for a run.
    label_set varchar not null, -- The formalism of the analysis.
    position integer not null,
    form varchar not null,
    lemma varchar, -- The lemma, if the file gives one.
    tag varchar, -- The Penn part-of-speech tag, if the file gives one.
    universal_tag varchar, -- The universal part-of-speech tag, if the file gives one.
    features varchar, -- Whatever else the file says of the word.
    line integer,
    sentence_id varchar -- The corpus sentence that holds the word. NULL if its sentence could not be paired.
);

-- The arcs of analyses that are converted to GR. One row is one arc, with its original label.
create table source_arc (
    corpus varchar not null,
    run varchar, -- The run that the row belongs to. NULL if it belongs to the corpus itself.
    ordinal integer not null, -- The sentence's place in its own files: sentence.ordinal, or system_ordinal for a run.
    label_set varchar not null,
    head_position integer not null, -- The head's position, or 0 for the root.
    dependent_position integer not null, -- The dependent's position.
    label varchar not null, -- The arc's label in its own formalism.
    line integer,
    sentence_id varchar -- The corpus sentence that holds the dependent. NULL if its sentence could not be paired.
);
