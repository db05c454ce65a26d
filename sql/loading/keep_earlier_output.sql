-- Sets aside a run's relations before it is converted again, since the user may have edited them.
create schema if not exists store.internal;

create table if not exists store.internal.earlier_output as
select 0 as conversion_version, * from system_output limit 0;

insert into store.internal.earlier_output by name
select conversion_version, system_output.*
from system_output
join run using (corpus, run)
where corpus = $corpus and run = $run
