-- Stores the tokens of a run's paired sentences, each with its place in gold if it has one.
insert into system_token by name
with links as (
    select * replace (
        position + unnest(range(tokens)) as position,
        gold_position + unnest(range(tokens)) as gold_position
    )
    from token_link
)

select
    $corpus as corpus,
    $run as run,
    staged.ordinal as system_ordinal,
    staged.position,
    staged.form,
    links.sentence_id,
    links.gold_position,
    gold.form as gold_form,
    links.first_char,
    links.last_char
from staged_token as staged
semi join paired using (ordinal)
left join links on staged.ordinal = links.system_ordinal and staged.position = links.position
left join (from token where corpus = $corpus) as gold
    on links.sentence_id = gold.sentence_id and links.gold_position = gold.position
