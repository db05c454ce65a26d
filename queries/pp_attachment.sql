-- PP attachments with their rival heads, first those where the loaded parsers agree against the corpus.
-- One row is one phrase that has a rival. `nearby_heads` are the other words that it could attach to, given the
-- corpus's own relations: see the view rival_head. `parser_heads` are the choices of the runs that differ.
-- `against` of the corpus's `runs` chose the commonest of those, and `agreeing` chose the corpus's head.
-- $corpus = NULL: the corpus, if not all.
-- $preposition = *: the preposition; * stands for any text.
with nearby as (
    select corpus, relation_id, string_agg(rival, ' | ' order by rival) as nearby_heads
    from rival_head
    group by corpus, relation_id
),

choices as (
    select *, count(*) over (partition by corpus, relation_id, agrees, head) as votes from preposition_choice
),

verdicts as (
    select
        corpus,
        relation_id,
        string_agg(case when not agrees then run || ': ' || head end, ' | ' order by run) as parser_heads,
        max(case when not agrees then votes end) as against,
        count(case when agrees then 1 end) as agreeing
    from choices
    group by corpus, relation_id
),

corpora as (
    select corpus, corpus.conversion_version is not null as converted, count(run.run) as runs
    from corpus
    left join run using (corpus)
    group by corpus, corpus.conversion_version
)

select
    corpus, converted, sentence_id, type, head, preposition, object, nearby_heads, parser_heads,
    coalesce(against, 0) as against,
    coalesce(agreeing, 0) as agreeing,
    runs,
    phrases.line,
    text
from prepositional_phrase as phrases
join sentence using (corpus, sentence_id)
join corpora using (corpus)
left join nearby using (corpus, relation_id)
left join verdicts using (corpus, relation_id)
where type in ('iobj', 'ncmod', 'pcomp', 'pmod') and coalesce(nearby_heads, parser_heads) is not null
    and corpus = coalesce($corpus, corpus) and fits_pattern(preposition, $preposition)
order by against = runs and runs > 1 desc, against desc, agreeing, corpus, ordinal, relation_id
