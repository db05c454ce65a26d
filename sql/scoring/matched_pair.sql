-- Matches relations one to one: candidates are taken best first, skipping any whose relations are taken.
-- One row is one match.
create macro matched_pair(corpus_name, run_name, scheme_name, slot_mode, term_match) as table
with candidates as materialized (
    from candidate(corpus_name, run_name, scheme_name, slot_mode, term_match)
),

-- Nearly all candidates have no rival, and need no ranking.
contested as materialized (
    from candidates
    where gold_id in (select gold_id from candidates group by gold_id having count(*) > 1)
        or system_id in (select system_id from candidates group by system_id having count(*) > 1)
),

-- The order in which relations are taken, other things being equal: by line, or else by their text.
-- `is true` keeps DuckDB from building a hash table on all the relations.
gold_places as (
    select relation_id as gold_id, row_number() over (order by
        gold_order * relation_id,
        slot_text(type, subtype, head, dependent, initial_gr, head_position, dependent_position),
        relation_id
    )::integer as gold_place
    from relation
    join scheme on scheme = scheme_name
    where corpus = corpus_name and (relation_id in (select gold_id from contested)) is true
),

system_places as (
    select relation_id as system_id, row_number() over (order by
        system_order * relation_id,
        slot_text(type, subtype, head_spelling, dependent_spelling, initial_gr, head_start, dependent_start),
        relation_id
    )::integer as system_place
    from system_relation(corpus_name, run_name)
    join scheme on scheme = scheme_name
    where (relation_id in (select system_id from contested)) is true
),

-- A turn is a relation followed by its possible partners, best first. System ids are negated to keep them apart.
turns as (
    select
        ordinal,
        case when gold_order = 0 then row(has_other_words, gold_type <> system_type, -common_depth, has_other_slots) end
            as quality,
        case when picker = 'gold' then gold_place else system_place end as place,
        case when picker = 'gold' then gold_id else -system_id end as picking_id,
        list_transform(list_sort(list({
            'depth': case when prefers_deep then -common_depth else 0 end::tinyint,
            'place': case when picker = 'gold' then system_place else gold_place end,
            'id': case when picker = 'gold' then -system_id else gold_id end
        })), lambda partner: partner.id) as partner_ids
    from contested
    join type_pair using (pair_id)
    join scheme on scheme = scheme_name
    join gold_places using (gold_id)
    join system_places using (system_id)
    group by 1, 2, 3, 4
),

sentences as (
    select greedy_pairs(list_transform(
        list_sort(list({'quality': quality, 'place': place, 'ids': [picking_id] || partner_ids})),
        lambda sorted: sorted.ids
    )) as taken
    from turns
    group by ordinal
),

winners as (
    select
        unnest(list_filter(taken, lambda id: id > 0)) as gold_id,
        -unnest(list_filter(taken, lambda id: id < 0)) as system_id
    from sentences
),

losers as (
    select gold_id, system_id from contested anti join winners using (gold_id, system_id)
)

select sentence_id, gold_id, system_id, gold_type, system_type, common_type
from candidates
anti join losers using (gold_id, system_id)
left join type_pair using (pair_id)
left join (from sentence where corpus = corpus_name) using (ordinal)
