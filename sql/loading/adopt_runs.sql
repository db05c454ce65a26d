-- Notes that an earlier release read and aligned the runs in adopted_run. A run that it refused is tried again.
delete from old_step where step = 'misalignment' and (corpus, run) in (from adopted_run);

insert into old_step
select corpus, run, step, $version
from (select corpus, run, unnest(['reading', 'alignment']) as step from adopted_run)
anti join old_step using (corpus, run, step)
