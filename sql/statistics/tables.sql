-- Groups of runs, such as one parser trained with several seeds. One row is one run of one group.
create table run_group (
    corpus varchar not null,
    run varchar not null,
    group_name varchar not null -- The name of the group, which can stand in for a run's.
);
