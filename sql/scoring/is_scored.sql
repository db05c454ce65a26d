-- Whether relations of a type count. `quote` never does, nor `passive` where it is folded into subjects.
create macro is_scored(relation_type, folds_passives) as
case when folds_passives then relation_type not in ('quote', 'passive') else relation_type <> 'quote' end
