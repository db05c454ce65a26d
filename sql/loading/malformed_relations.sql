-- Gives a lenient run one relation for each malformed one. It has no words, so it matches nothing.
insert into system_output by name
select
    corpus,
    run,
    sentence_id,
    row_number() over (order by system_ordinal, malformed_output.rowid) + (
        select coalesce(max(relation_id), 0) from system_output where corpus = $corpus and run = $run
    ) as relation_id,
    'dependent' as type,
    'malformed' as rule,
    malformed_output.line,
    system_ordinal
from malformed_output
join system_sentence using (corpus, run, system_ordinal)
where corpus = $corpus and run = $run and kind = 'relation'
