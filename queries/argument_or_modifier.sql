-- How often each head takes each preposition as an argument (iobj) and as a modifier (ncmod).
-- One row is one corpus, head and preposition, ignoring case. Pairs that are annotated both ways come first, and
-- `minority_cases` has the ids of the sentences that go against the majority, or of all in a tie.
-- The `passive_` columns count those among them whose head has a `(passive v)` line.
-- $corpus = NULL: the corpus, if not all.
-- $head = *: the head; * stands for any text.
-- $preposition = *: the preposition; * stands for any text.
-- $per = head: what a row counts; preposition adds up over the heads. One of: head, preposition.
with passives as (
    select distinct corpus, sentence_id, head_node, true as is_passive from linked_relation where type = 'passive'
),

cases as (
    select
        corpus,
        sentence_id,
        ordinal,
        relation_id,
        case when $per = 'head' then lower(head) else $head end as head,
        lower(preposition) as preposition,
        type,
        is_passive
    from prepositional_phrase
    join sentence using (corpus, sentence_id)
    left join passives using (corpus, sentence_id, head_node)
    where type in ('iobj', 'ncmod') and corpus = coalesce($corpus, corpus)
        and fits_pattern(head, $head) and fits_pattern(preposition, $preposition)
),

split as (
    select *, count_if(type = 'iobj') over pair as iobj, count_if(type = 'ncmod') over pair as ncmod
    from cases
    window pair as (partition by corpus, head, preposition)
),

judged as (
    select
        *,
        case
            when least(iobj, ncmod) = 0 then null
            when iobj < ncmod then 'iobj'
            when iobj > ncmod then 'ncmod'
            else 'tie'
        end as minority
    from split
)

select
    corpus,
    conversion_version is not null as converted,
    head,
    preposition,
    iobj::bigint as iobj,
    ncmod::bigint as ncmod,
    count(case when is_passive and type = 'iobj' then 1 end) as passive_iobj,
    count(case when is_passive and type = 'ncmod' then 1 end) as passive_ncmod,
    minority,
    string_agg(
        case when minority in (type, 'tie') then sentence_id end, ', ' order by ordinal, relation_id
    ) as minority_cases
from judged
join corpus using (corpus)
group by corpus, conversion_version, head, preposition, iobj, ncmod, minority
order by minority is null, iobj + ncmod desc, head, preposition, corpus
