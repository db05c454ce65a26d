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

-- `is true` keeps DuckDB from building its hash table on the whole run.
contested_system as (
    from system_relation(corpus_name, run_name) where (relation_id in (select system_id from contested)) is true
),

-- A turn is a relation followed by its possible partners, best first. System ids are negated to keep them apart.
turns as (
    select
        contested.ordinal,
        case when scheme.gold_order = 0 then [
            has_other_words::integer, (gold_type <> system_type)::integer, -common_depth, has_other_slots::integer
        ] else [case when picker = 'gold' then gold_order * gold_id else system_order * system_id end] end as rank,
        case when picker = 'gold' then gold_id else -system_id end as picking_id,
        min(slot_text(
            gold.type, gold.subtype, gold.head, gold.dependent, gold.initial_gr, gold.head_position, gold.dependent_position
        )) as gold_text,
        list_transform(list_sort(list({
            'depth': case when prefers_deep then -common_depth else 0 end,
            'line': case when picker = 'gold' then system_order * system_id else gold_order * gold_id end,
            'text': slot_text(
                system.type, system.subtype, system.head_spelling, system.dependent_spelling, system.initial_gr,
                system.head_start, system.dependent_start
            ),
            'id': case when picker = 'gold' then -system_id else gold_id end
        })), lambda partner: partner.id) as partner_ids
    from contested
    join type_pair using (pair_id)
    join scheme on scheme.scheme = scheme_name
    join relation as gold on gold.corpus = corpus_name and gold_id = gold.relation_id
    join contested_system as system on system_id = system.relation_id
    group by 1, 2, 3
),

-- Each turn whose relation is still free adds it and its first free partner, so the list holds pairs.
sentences as (
    select list_reduce(
        list_transform(
            list_sort(list({'rank': rank, 'text': gold_text, 'ids': [picking_id] || partner_ids})), lambda turn: turn.ids
        ),
        lambda taken, turn: case
            when turn[1] in taken or list_has_all(taken, turn[2:]) then taken
            else taken || list_filter(turn, lambda id: id not in taken)[:2]
        end,
        []::integer[]
    ) as taken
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
