-- Counts for each GR type, which take in all the types below it. One row is one type.
create macro type_count(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out) as table
with tallies as (
    select status, gold_type, system_type, common_type, count(*) as relations
    from outcome(corpus_name, run_name, scheme_name, slot_mode, term_match)
    where sentence_id not in (select unnest(left_out::varchar[]))
    group by all
)

select
    ancestor as relation,
    coalesce(sum(relations) filter (type = gold_type), 0)::bigint as gold,
    coalesce(sum(relations) filter (type = system_type and status <> 'unscored'), 0)::bigint as system,
    coalesce(sum(relations) filter (type = common_type), 0)::bigint as matched,
    coalesce(sum(relations) filter (status = 'unscored'), 0)::bigint as unscored
from tallies
join gr_ancestor on type in (gold_type, system_type, common_type)
group by ancestor
