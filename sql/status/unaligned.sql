-- Whatever could not be aligned between a run and its corpus.
-- One row is a gold sentence that the run lacks, a run's sentence that gold lacks, or a word that differs.
-- Public: status
select
    corpus,
    run,
    'missing sentence' as kind, -- missing sentence, extra sentence or differing word.
    sentence_id,
    null::integer as system_ordinal,
    null::integer as position,
    text,
    file,
    line
from sentence
join run using (corpus)
anti join paired_sentence using (corpus, run, sentence_id)
union all
select corpus, run, 'extra sentence', null, system_ordinal, null, array_to_string(tokens, ' '), file, line
from system_sentence
where sentence_id is null
    and (tokens is not null or stated_number is not null or (corpus, run, system_ordinal) in (
        select corpus, run, system_ordinal from system_output where sentence_id is null
    ))
union all
select corpus, run, 'differing word', sentences.sentence_id, system_ordinal, position, form, file, line
from system_token
join system_sentence as sentences using (corpus, run, system_ordinal)
where gold_position is null
