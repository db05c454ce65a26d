-- How often each conversion rule's relations match gold, with an example of one that does not.
-- One row is one rule that made relations in a converted run. A miss may be the parser's error or the rule's.
-- Passives are folded into their subjects before scoring, so that rule has no row.
-- $run: the converted run.
-- $corpus: the gold corpus, if the run is on more than one.
-- $scheme = labelled: which types may match. One of: labelled, subsumption, unlabelled.
select
    rule,
    count(*) as system,
    count_if(status = 'matched')::bigint as matched,
    percentage(count_if(status = 'matched'), count(*)) as precision,
    arg_min(
        format('{}: ({})', matches.sentence_id, concat_ws(' ', system_type, system_head, system_dependent)), system_id
    ) filter (status = 'spurious') as first_miss
from run_match($corpus, $run, $scheme) as matches
join (from system_output where corpus = $corpus and run = $run) as relations on system_id = relation_id
where status in ('matched', 'spurious') and rule is not null
group by rule
order by count(*) desc, rule
