-- Counts for each GR type, which take in all the types below it. One row is one type.
create macro type_count(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings) as table
with tallies as (
    select status, gold_type, system_type, common_type, count(*) as relations
    from outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
    group by all
),

-- The reference scorer credits a match only to the types that both its relations are at or below.
credited as (
    select
        *,
        case when has_loose_words or common_type is null then common_type else gold_type end as recalled_type,
        case when has_loose_words or common_type is null then common_type else system_type end as precise_type
    from tallies
    join scheme on scheme = scheme_name
),

gr_counts as (
    select
        ancestor as relation,
        sum(case when type = gold_type then relations else 0 end)::bigint as gold,
        sum(case when type = system_type and status <> 'unscored' then relations else 0 end)::bigint as system,
        sum(case when type = common_type then relations else 0 end)::bigint as matched,
        sum(case when type = recalled_type then relations else 0 end)::bigint as matched_gold,
        sum(case when type = precise_type then relations else 0 end)::bigint as matched_system,
        sum(case when status = 'unscored' then relations else 0 end)::bigint as unscored,
        any_value(sums_levels) as sums_levels,
        any_value(len(parents) = 0) as is_top,
        ancestor not in (select unnest(parents) from gr_type) as is_leaf,
        any_value(type_order) as sort_key -- The order in which the rows are shown.
    from credited
    join gr_ancestor on type in (gold_type, system_type, common_type)
    join (select type as ancestor, parents, type_order from gr_type) using (ancestor)
    group by ancestor
),

native_counts as (
    from native_type_count(corpus_name, run_name, scheme_name, left_out)
)

from query_table(case when is_native(scheme_name) then 'native_counts' else 'gr_counts' end)
