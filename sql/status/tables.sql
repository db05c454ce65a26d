-- What was done to a run or corpus that a fresh load might do differently. One row is one step.
create table old_step (
    corpus varchar not null,
    run varchar, -- NULL for the corpus itself.
    step varchar not null, -- An earlier release's reading, alignment or misalignment; or editing of parsed sentences.
    version integer not null -- The scoring version of the release that did it.
);
