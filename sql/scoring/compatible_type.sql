-- The types that may match under a scheme, and how. One row is one pair of types.
create macro compatible_type(scheme_name, slot_mode) as table
select
    pair.pair_id,
    pair.gold_type,
    pair.system_type,
    scheme.has_loose_words,
    case
        when len(list_intersect(gold.slots, system.slots)) < 3 or slot_mode = 'head-dep' then 'ignored'
        when slot_mode = 'head-dep-ncsubj'
            then case when 'ncsubj' in (pair.gold_type, pair.system_type) then 'if passive' else 'ignored' end
        when 'subtype' in gold.slots and pair.system_type not in ('dependent', 'arg_mod') then 'if both given'
        else 'always'
    end as third_slot_rule -- When the subtypes or initial_grs must agree.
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
