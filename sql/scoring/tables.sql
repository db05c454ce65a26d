-- Parser outputs. One row is one parser's output on one corpus.
create table run (
    corpus varchar not null,
    run varchar not null, -- The name of the run. The same name may be used on several corpora.
    format varchar not null,
    conversion_version integer,
    is_raw boolean not null, -- Whether the format is known to depart from gold's conventions, as raw C&C does.
    is_lenient boolean default false -- Whether it was loaded with --lenient.
);

-- The sentences of each run, as the parser split them. One row is one such sentence.
create table system_sentence (
    corpus varchar not null,
    run varchar not null,
    system_ordinal integer not null, -- The place of the parser's sentence in its run, from 1.
    sentence_id varchar, -- The corpus sentence in which it starts. NULL if it could not be paired.
    stated_id varchar, -- The id that the file gives it.
    stated_number integer, -- The number that the file gives it.
    tokens varchar[], -- The parser's tokens. An empty string stands for one that the file omits.
    is_lemmatised boolean not null, -- Whether the tokens are lemma+affix rather than surface forms.
    file varchar,
    line integer,
    lemmas varchar[], -- The lemmas of the tokens, if the file gives any. An empty string stands for an unknown one.
    tags varchar[], -- Their part-of-speech tags, likewise.
    is_same_sentence boolean -- Whether the parser neither split the corpus sentence nor joined it to another.
);

-- Where parser tokens lie in the corpus. One row is one token that could be compared with the corpus's.
create table system_token (
    corpus varchar not null,
    run varchar not null,
    system_ordinal integer not null,
    position integer not null,
    form varchar not null,
    sentence_id varchar, -- The corpus sentence that holds the token. NULL if it could not be aligned.
    gold_position integer, -- The position of the corpus token that it stands for.
    gold_form varchar, -- That token's text.
    first_char integer, -- If it is only part of that token, its first character, from 1.
    last_char integer, -- If it is only part of that token, its last character.
    lemma varchar,
    tag varchar,
    is_same_word boolean, -- Whether it is that very token: neither a part of it nor more than it.
    same_token_position integer -- If it is written in a token that gold has too, such as don't, where gold's starts.
);

-- The relations of each run. One row is one relation as written or converted.
create table system_output (
    corpus varchar not null,
    run varchar not null,
    sentence_id varchar, -- The corpus sentence that it is scored in. NULL if its sentence could not be paired.
    relation_id integer not null,
    type varchar not null,
    subtype varchar,
    head varchar,
    dependent varchar,
    initial_gr varchar,
    head_position integer, -- The head's position in the parser's own sentence. For a term, its last token's.
    dependent_position integer, -- The dependent's position, as for the head.
    head_term varchar,
    dependent_term varchar,
    head_first_char integer,
    head_last_char integer,
    dependent_first_char integer,
    dependent_last_char integer,
    rule varchar,
    line integer,
    system_ordinal integer not null
);

-- The heads and dependents of runs that are no word of their gold sentence. One row is one of them.
-- Where the corpus has no text, a sentence's words are those of its relations.
create table foreign_word (
    corpus varchar not null,
    run varchar not null,
    sentence_id varchar not null,
    system_ordinal integer not null,
    form varchar not null,
    line integer
);

-- Faults that cost a sentence some relations without stopping the load. One row is one fault.
create table parse_problem (
    corpus varchar not null,
    run varchar, -- The run that the row belongs to. NULL if it belongs to the corpus itself.
    ordinal integer not null, -- The sentence's place in its own files: sentence.ordinal, or system_ordinal for a run.
    message varchar not null, -- What is wrong.
    line integer
);
