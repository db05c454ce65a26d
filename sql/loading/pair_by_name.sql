-- Pairs sentences where one side has no text: by id if they share ids, else by number, else by order.
insert into paired (ordinal, sentence_id)
with gold as (
    select
        sentence_id,
        ordinal,
        sentence_number(format, sentence_id, ordinal) as number
    from sentence
    join corpus using (corpus)
    where corpus = $corpus
),

ids as (
    select count(distinct stated_id) = (select count(*) from staged_sentence)
        and 2 * count_if(stated_id in (select sentence_id from gold)) >= least(count(*), (select count(*) from gold))
        -- Bare numbers as ids may count from 0 or from 1, so they show nothing unless they are all gold's.
        and (
            count(try_cast(stated_id as integer)) < count(*)
            or bool_and(stated_number is not null and stated_id in (select sentence_id from gold))
        ) as are_shared
    from staged_sentence
    where stated_id is not null
)

select staged.ordinal, gold.sentence_id
from staged_sentence as staged
join gold on staged.stated_id = gold.sentence_id
where (from ids)
union all
select staged.ordinal, gold.sentence_id
from staged_sentence as staged
join gold on coalesce(staged.stated_number, staged.ordinal) = gold.number
where not coalesce((from ids), false)
