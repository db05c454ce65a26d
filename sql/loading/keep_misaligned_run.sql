-- Notes that this release refuses a stored run, so that it is not tried at every opening.
insert into old_step
select $corpus, $run, 'misalignment', coalesce(min(version), (select version from result_version where part = 'scoring'))
from old_step
where corpus = $corpus and run = $run
