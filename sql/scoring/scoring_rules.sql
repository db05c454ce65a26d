-- The row of `scheme` for a score, with its settings. A misspelt corpus, run, scheme or setting is an error.
-- There is one row. Keep it in a materialized CTE, which DuckDB runs even if it finds the rest of a query empty.
create macro scoring_rules(corpus_name, run_name, scheme_name, slot_mode, term_match) as table
select scheme.*, slot_mode as slots, term_match = 'head' as is_head_only
from (select count_if(run = run_name) as runs from run where corpus = corpus_name)
left join scheme on scheme = scheme_name
where case
    when coalesce(runs, 0) = 0
        then error(concat('No run ''', run_name, ''' is loaded on a corpus ''', corpus_name, '''. See run_summary.'))
    when scheme is null then error(concat('There is no scheme ''', scheme_name, '''. The view scheme lists them.'))
    when (slot_mode in ('all', 'head-dep', 'head-dep-ncsubj')) is not true
        then error(concat('slot_mode must be all, head-dep or head-dep-ncsubj, not ''', slot_mode, '''.'))
    when (term_match in ('collapse', 'head')) is not true
        then error(concat('term_match must be collapse or head, not ''', term_match, '''.'))
    else true
end
