-- Stores the tokens of one batch of a run's paired sentences, each with its gold token if it has one.
-- A link covers as many consecutive tokens as it lists.
insert into system_token by name
with links as (
    select
        system_ordinal as ordinal,
        position + generate_subscripts(forms, 1) - 1 as position,
        sentence_id,
        gold_position + generate_subscripts(forms, 1) - 1 as gold_position,
        unnest(forms) as gold_form,
        first_char,
        last_char,
        is_same_word,
        same_token_position + generate_subscripts(forms, 1) - 1 as same_token_position
    from (select *, string_split(gold_tokens, chr(10)) as forms from staged_link)
    where system_ordinal between $first and $last
)

select $corpus as corpus, $run as run, * rename (ordinal as system_ordinal)
from staged_token
left join links using (ordinal, position)
where ordinal between $first and $last and ordinal in (select ordinal from paired)
