-- What could not be read in runs that were loaded with --lenient. One row is one case.
create table malformed_output (
    corpus varchar not null,
    run varchar not null,
    system_ordinal integer not null,
    line integer,
    message varchar not null, -- What is wrong.
    text varchar not null, -- What the parser wrote.
    kind varchar not null -- A relation, which counts as one wrong relation, or an answer, which is a failed parse.
);
