-- What an earlier release did to a run or corpus, and this one might do differently. One row is one step.
create table old_step (
    corpus varchar not null,
    run varchar, -- NULL for the corpus itself.
    step varchar not null, -- reading; alignment, until it is redone; or misalignment, if this release refuses the run.
    version integer not null -- The scoring version of the release that did it.
);
