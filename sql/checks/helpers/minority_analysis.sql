-- Findings of variation, from the name of a table of occurrences that have a `subject`, `wording` and `analysis`.
-- One row is one occurrence whose analysis does not outnumber every other analysis of its subject.
create macro minority_analysis(occurrence_table) as table
with occurrences as (
    from query_table(occurrence_table)
),

tallies as (
    select corpus, run, subject, analysis, count(*) as times, arg_min(sentence_id, ordinal) as example
    from occurrences
    group by all
),

-- The commonest analysis has the runner-up for its rival; every other has the commonest.
rivals as (
    select
        *,
        case
            when row_number() over by_times = 1 then lead(tallies) over by_times
            else first(tallies) over by_times
        end as rival
    from tallies
    window by_times as (partition by corpus, run, subject order by times desc, analysis)
)

select
    'warning' as severity, occurrences.corpus, occurrences.run, sentence_id, file, line,
    format(
        '{} has {} here ({} in all) but {} in sentence {} ({} in all). Make them agree.',
        wording, occurrences.analysis, times, rival.analysis, rival.example, rival.times
    ) as message,
    rival.times / times as lopsidedness
from occurrences
join rivals
    on occurrences.corpus = rivals.corpus and occurrences.run is not distinct from rivals.run
    and occurrences.subject = rivals.subject and occurrences.analysis = rivals.analysis
where rival.times >= times
