-- The coordinations and appositions of C&C's output, given its `conj` arcs with their heads' forms.
-- C&C names the words inside a nested group, never the group. One row is one group.
create macro candc_group(arcs) as table
with groups as materialized (
    select
        ordinal,
        head_position as coordinator,
        any_value(head) in (',', ':', '--') as is_punctuation,
        list(distinct dependent_position) as members
    from query_table(arcs)
    where type = 'conj'
    group by ordinal, head_position
),

-- In "A, B and C" the comma has all three words, and "and" only the last two.
lists as materialized (
    select
        closing.ordinal,
        closing.coordinator,
        coalesce(arg_max(commas.members, len(commas.members)), any_value(closing.members)) as members
    from groups as closing
    left join groups as commas
        on closing.ordinal = commas.ordinal
        and commas.is_punctuation
        and commas.coordinator < list_min(closing.members)
        and list_has_all(commas.members, closing.members)
    where not closing.is_punctuation
    group by all
)

select
    ordinal,
    coordinator,
    members, -- The positions of the words that are joined.
    coordinator as spokesman, -- The word that takes the relations which the members share.
    true as is_coordination
from lists
union all
select ordinal, coordinator, members, coalesce(first_list, list_min(members)), false
from (
    select
        groups.ordinal,
        groups.coordinator,
        any_value(groups.members) as members,
        arg_max(lists.coordinator, len(lists.members)) filter (list_min(groups.members) in lists.members) as first_list,
        bool_or(list_has_all(lists.members, groups.members) and groups.coordinator < lists.coordinator) as is_in_list
    from groups
    left join lists on groups.ordinal = lists.ordinal and list_has_any(groups.members, lists.members)
    where is_punctuation
    group by all
)
where is_in_list is not true
