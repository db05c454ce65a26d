-- Undoes C&C's sharing out at one end of its relations. Where every member of a group has the same relation to
-- `other`, the largest such group has it instead. One row is one relation, with that end in `word`.
create macro candc_shared(ends, groups) as table
with alike as (
    select *, list(word) over (partition by ordinal, type, detail, other) as words from query_table(ends)
)

select distinct alike.ordinal, type, detail, other, coalesce(spokesman, word) as word
from alike
left join query_table(groups) as groups
    on alike.ordinal = groups.ordinal
    and word in members
    and list_has_all(words, members)
    and (type <> 'conj' or len(members) < len(words))
qualify row_number() over (
    partition by alike.ordinal, type, detail, other, alike.word order by len(members) desc, spokesman
) = 1
