-- A run's last sentence, if its corpus sentence has words after its end. There is one row, or none if all is well.
with last_token as (
    select * exclude (position)
    from system_token
    where corpus = $corpus and run = $run
        and system_ordinal = (select max(system_ordinal) from system_sentence where corpus = $corpus and run = $run)
    order by position desc
    limit 1
)

select file, line, token.form
from last_token
join token using (corpus, sentence_id)
join system_sentence using (corpus, run, system_ordinal)
where token.position > gold_position and regexp_matches(token.form, '[\pL\pN]')
order by token.position
limit 1
