-- What a relation adds to a count: 1 or, under `greval`, the number of `levels` at or above its type.
create macro weight_of(relation_type, levels) as
case when relation_type is null then 0 when levels is null then 1 else levels[relation_type]::integer end
