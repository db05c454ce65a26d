-- The runs that an earlier release aligned, less those that this one has refused. One row is one run.
select corpus, run
from old_step
anti join (from old_step where step = 'misalignment') using (corpus, run)
where step = 'alignment'
order by all
