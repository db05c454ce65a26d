-- Stores the incoming relations as a run's. Where the parser merged sentences, each goes to its dependent's.
insert into system_output by name
with strays as (
    select token.system_ordinal as ordinal, token.position, token.sentence_id
    from system_token as token
    join paired on token.system_ordinal = paired.ordinal
    where token.corpus = $corpus and token.run = $run and token.sentence_id <> paired.sentence_id
)

select
    $corpus as corpus,
    $run as run,
    coalesce(strays.sentence_id, paired.sentence_id) as sentence_id,
    resolved.* exclude (ordinal, head_term_end, dependent_term_end) replace (
        coalesce(head_position, head_term_end) as head_position,
        coalesce(dependent_position, dependent_term_end) as dependent_position
    ),
    resolved.ordinal as system_ordinal
from completed_relation as resolved
left join paired on resolved.ordinal = paired.ordinal
left join strays
    on resolved.ordinal = strays.ordinal
    and coalesce(dependent_position, dependent_term_end, head_position, head_term_end) = strays.position
