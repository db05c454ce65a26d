-- Which sentences of two corpora are compared with each other. One row is one sentence of either.
-- `pairs` lists structs of `old` and `new` ids, as the commands find them by aligning the two texts.
-- If it is NULL, sentences pair by id or, if equal sentences have different ids, by equal content.
-- `left_out` is one such struct, of the sentences that are not to count. They take their partners with them.
create macro diff_pair(old_corpus, new_corpus, pairs, left_out) as table
with sides as materialized (
    from (values (true, old_corpus), (false, new_corpus)) as sides (is_old, corpus)
    where is_loaded(old_corpus, null) and is_loaded(new_corpus, null)
),

copies as (
    select
        *,
        replace(content, ' ', '') as characters,
        row_number() over (partition by corpus, characters order by ordinal) || ' ' || characters as copy
    from diff_sentence(old_corpus, new_corpus)
    where pairs is null
),

keyed as (
    select corpus, sentence_id, case when exists (
        select copy from copies where characters <> '' group by copy having count(distinct sentence_id) > 1
    ) then copy else sentence_id end as pair_id
    from copies
),

given as (
    select unnest(ids), number::varchar as pair_id
    from unnest(pairs::struct(old varchar[], new varchar[])[]) with ordinality as given (ids, number)
),

excluded as (
    select unnest(left_out::struct(old varchar[], new varchar[]))
),

listed as (
    from keyed
    union all
    select old_corpus, unnest(old), pair_id from given
    union all
    select new_corpus, unnest(new), pair_id from given
)

select
    is_old, -- Whether the sentence is the old corpus's.
    corpus,
    sentence_id,
    coalesce(pair_id, corpus || ' ' || sentence_id) as pair -- The same for sentences that are compared.
from sides
join sentence using (corpus)
left join (select distinct * from listed) using (corpus, sentence_id)
qualify not bool_or(
    case
        when is_old then sentence_id in (select unnest(old) from excluded)
        else sentence_id in (select unnest(new) from excluded)
    end
) over (partition by pair)
