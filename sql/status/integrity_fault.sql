-- Rows that break what scoring relies on, as edits by SQL can. One row is one fault; there should be none.
-- Public: status
select corpus, concat_ws(': ', coalesce(run, corpus), fault) as message, run
from (
    select corpus, run, format('{} is used twice. {}', repeated, remedy) as fault from repeated_key
    union all
    select corpus, run, format('there is no {}.', missing) from orphan
    union all
    select distinct corpus, run, format('in relation {}, {}', relation_id, fault) from slot_fault
)
