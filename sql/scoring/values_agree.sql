-- Whether two slots agree as text. Loosely, as in the reference scorer, `ellip` agrees with anything
-- but an empty slot, and a value with `_` with any substring of itself, the system's being tried first.
create macro values_agree(is_loose, gold, system) as
case
    when gold is not distinct from system then true
    when not is_loose or gold is null or system is null then false
    when gold = 'ellip' or system = 'ellip' then true
    when contains(system, '_') then contains(system, gold)
    else contains(gold, '_') and contains(gold, system)
end
