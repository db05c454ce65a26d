-- What a user should know of a run, or of a corpus if the run is NULL, after loading it. One row is one warning.
create macro load_warning(corpus_name, run_name) as table
select
    format(
        '{} {}{}, the first at {}:{}; in a database, the view unaligned lists them.',
        count(*), kind, case when count(*) > 1 then 's' else '' end, arg_min(file, (file, line)), arg_min(line, (file, line))
    ) as warning -- What happened, and where to look.
from unaligned
where corpus = corpus_name and run = run_name
group by kind
union all
select
    format(
        '{} problem{} in the parses, the first on line {}: {} In a database, the table parse_problem lists them.',
        count(*), case when count(*) > 1 then 's' else '' end, arg_min(line, ordinal), arg_min(message, ordinal)
    )
from parse_problem
where corpus = corpus_name and run is not distinct from run_name
having count(*) > 0
