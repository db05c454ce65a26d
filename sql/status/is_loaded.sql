-- True if a corpus is loaded, and its run if one is named. Otherwise an error, since a misspelt name would give no rows.
-- Put it where DuckDB cannot skip it on finding a query empty, such as in a branch of a union.
create macro is_loaded(corpus_name, run_name) as
case
    when exists (
        from (from corpus union by name from run) where corpus = corpus_name and run is not distinct from run_name
    ) then true
    when run_name is null then error(concat('No corpus ''', corpus_name, ''' is loaded. See corpus_summary.'))
    else error(concat('No run ''', run_name, ''' is loaded on a corpus ''', corpus_name, '''. See run_summary.'))
end
