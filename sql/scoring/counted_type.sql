-- The types that a scheme counts. One row is one type, with what a relation of it adds to the total.
create macro counted_type(scheme_name) as table
select type, (case when scheme.sums_levels then count(*) else 1 end)::integer as weight
from gr_ancestor
join scheme on scheme.scheme = scheme_name
where type <> 'quote' and (type <> 'passive' or not scheme.folds_passives)
group by type, scheme.sums_levels
