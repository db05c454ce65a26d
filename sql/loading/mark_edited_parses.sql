-- Notes each corpus whose stored parses no longer fit its sentences: one was deleted, renamed, moved or rewritten.
delete from old_step where step = 'editing';

insert into old_step
select distinct corpus, null, 'editing', (select version from result_version where part = 'scoring')
from (from source_word where run is null)
left join (select *, true as is_kept from sentence join token using (corpus, sentence_id))
    using (corpus, sentence_id, ordinal, position, form)
group by corpus, ordinal
having 2 * count(is_kept) < count(*)
