-- The types that may match under a scheme, and how. One row is one pair of types.
create macro compatible_type(scheme_name, slot_mode) as table
select
    pair.gold_type,
    pair.system_type,
    pair.common_type,
    pair.common_depth,
    scheme.has_loose_words,
    slot_mode = 'all' and 'subtype' in gold.slots and 'subtype' in system.slots as compares_subtype,
    pair.system_type not in ('dependent', 'arg_mod') as has_subtype_wildcard,
    slot_mode = 'all' and 'initial_gr' in gold.slots and 'initial_gr' in system.slots as compares_initial_gr,
    slot_mode = 'head-dep-ncsubj' and 'ncsubj' in (pair.gold_type, pair.system_type)
        and 'initial_gr' in gold.slots and 'initial_gr' in system.slots as compares_passive
from type_pair as pair
join gr_type as gold on pair.gold_type = gold.type
join gr_type as system on pair.system_type = system.type
join scheme on scheme.scheme = scheme_name
where pair.gold_type <> 'quote'
    and (pair.gold_type <> 'passive' or not scheme.folds_passives)
    and case scheme.types
        when 'equal' then pair.gold_type = pair.system_type
        when 'subsuming' then pair.common_type = pair.system_type
        when 'any' then true
        when 'original' then pair.common_type = pair.gold_type or (
            pair.system_type in ('mod', 'subj', 'obj', 'clausal', 'comp')
            and pair.system_type in gold.parents
            and pair.gold_type not in (select unnest(parents) from gr_type)
        )
    end
