-- A relation's initial_gr once passives are folded in, given the passive verbs of its sentence.
-- A verb is the same token where both have a position, otherwise the same spelling.
create macro folded_initial_gr(relation_type, initial_gr, verb, verb_position, passives) as
case
    when relation_type <> 'ncsubj' or initial_gr is not null or passives is null then initial_gr
    when len(list_filter(
        passives,
        lambda passive: passive.form = verb and coalesce(passive.position = verb_position, true)
    )) > 0 then 'obj'
end
