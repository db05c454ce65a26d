-- Why terms given with --terms were not attached. One row is one reason in one corpus.
-- Public: status
select
    corpus,
    reason,
    count(*) as terms -- The number of terms left out for this reason.
from unattached_term
group by corpus, reason
order by corpus, terms desc, reason
