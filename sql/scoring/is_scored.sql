-- Whether relations of a type count. `quote` never does, nor `passive` where it is folded into subjects.
-- It is NULL for a sentence that is left out, which has no rules.
create macro is_scored(relation_type, folds_passives) as
case
    when folds_passives then relation_type not in ('quote', 'passive')
    when not folds_passives then relation_type <> 'quote'
end
