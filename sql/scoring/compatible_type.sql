-- The types that may match under some scoring_rules, and how. One row is one pair of types.
create macro compatible_type(rules) as table
select
    gold_type,
    system_type,
    common_type,
    common_depth,
    case
        when len(list_intersect(gold.slots, system.slots)) < 3 or scheme.slots = 'head-dep' then 'ignored'
        when scheme.slots = 'head-dep-ncsubj'
            then case when 'ncsubj' in (gold_type, system_type) then 'if passive' else 'ignored' end
        when 'subtype' in gold.slots and system_type not in ('dependent', 'arg_mod') then 'if both given'
        else 'always'
    end as third_slot_rule -- When the subtypes or initial_grs must agree.
from type_pair
join gr_type as gold on gold_type = gold.type
join gr_type as system on system_type = system.type
cross join query_table(rules) as scheme
where case scheme.types
    when 'equal' then gold_type = system_type
    when 'subsuming' then common_type = system_type
    when 'any' then true
    when 'original' then common_type = gold_type or (
        system_type in ('mod', 'subj', 'obj', 'clausal', 'comp')
        and system_type in gold.parents and gold_type not in ('obj', 'clausal')
    )
end
