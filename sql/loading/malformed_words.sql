-- Gives a lenient run's dependencies a word for each malformed row that left none, so that native scores count it too.
insert into source_word (corpus, run, ordinal, label_set, position, form, line, sentence_id)
with parses as (
    select
        ordinal, label_set, max(position) as last_position, max(words.line) as line, max(words.sentence_id) as sentence_id,
        count(*) filter (label is null) as unattached
    from source_word as words
    left join (select corpus, run, ordinal, dependent_position as position, label from source_arc)
        using (corpus, run, ordinal, position)
    where corpus = $corpus and run = $run
        and label_set in (select unnest(label_sets) from native_scheme where scheme = 'las')
    group by ordinal, label_set
),

faults as (
    select system_ordinal as ordinal, count(*) as malformed
    from malformed_output
    where corpus = $corpus and run = $run and kind = 'relation'
    group by system_ordinal
)

select $corpus, $run, ordinal, label_set, last_position + 1 + unnest(range(malformed - unattached)), '', line, sentence_id
from parses
join faults using (ordinal)
