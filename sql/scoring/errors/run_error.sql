-- A run's errors. Missed relations are paired one to one with spurious ones that have the same dependent,
-- nearest miss first. The costs add up to `gold - matched` and `system - matched` of the run's score.
-- One row is one error: such a pair, or a relation left over.
-- Public: errors
create macro run_error(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse'
) as table
with faults as materialized (
    select
        *,
        -- Ties go by this, so that the order of lines plays no part.
        concat_ws(
            ' ', gr, head_word.first_position, dependent_word.first_position, head_word.first_char,
            dependent_word.first_char
        ) as tie_break
    from faulty_relation(corpus_name, run_name, scheme_name, slot_mode, term_match)
),

candidates as materialized (
    select
        golds.sentence_id,
        golds.relation_id as gold_id,
        systems.relation_id as system_id,
        golds.tie_break as gold_text,
        systems.tie_break as system_text,
        golds.type = systems.type or case scheme.types
            when 'any' then true
            when 'subsuming' then common_type = systems.type
            when 'original' then common_type = golds.type
        end is true as types_agree,
        case when is_same_word(golds.head_word, systems.head_word) then 0 else 2 end
        + case when types_agree then 1 else 2 end as nearness,
        coalesce(common_depth, 0) as common_depth
    from (from faults where side = 'gold' and partner_id is null) as golds
    join (from faults where side = 'system' and partner_id is null) as systems using (sentence_id)
    left join type_pair on golds.type = gold_type and systems.type = system_type
    join scheme on scheme.scheme = scheme_name
    where is_same_word(golds.dependent_word, systems.dependent_word)
),

-- A turn is a gold relation and its equally near partners. System ids are negated to keep them apart.
turns as (
    select
        sentence_id,
        {'nearness': nearness, 'depth': -common_depth, 'text': gold_text,
         'ids': [gold_id] || list(-system_id order by system_text)} as turn
    from candidates
    group by sentence_id, nearness, common_depth, gold_text, gold_id
),

sentences as (
    select greedy_pairs(list_transform(list_sort(list(turn)), lambda sorted: sorted.ids)) as taken
    from turns
    group by sentence_id
),

pairs as (
    select gold_id, system_id, ['wrong slot', 'wrong type', 'wrong head', 'wrong head'][nearness] as kind
    from candidates
    semi join (
        select
            unnest(list_filter(taken, lambda id: id > 0)) as gold_id,
            -unnest(list_filter(taken, lambda id: id < 0)) as system_id
        from sentences
    ) using (gold_id, system_id)
    union all
    -- Under `greval`, a match between different types earns only part of the credit.
    select relation_id, partner_id, 'wrong type' from faults where side = 'gold' and partner_id is not null
)

select
    corpus_name as corpus,
    run_name as run,
    scheme_name as scheme,
    coalesce(golds.sentence_id, systems.sentence_id) as sentence_id,
    coalesce(pairs.kind, case when golds.side is null then 'spurious' else 'missing' end)
        as kind, -- The kind of error: wrong type, wrong head, wrong slot, missing or spurious.
    golds.relation_id as gold_id,
    systems.relation_id as system_id,
    golds.type as gold_type,
    systems.type as system_type,
    golds.gr as gold_gr, -- The gold relation as text.
    systems.gr as system_gr, -- The system's relation as text.
    golds.subtype as gold_subtype,
    golds.head as gold_head,
    golds.dependent as gold_dependent,
    golds.scored_initial_gr as gold_initial_gr, -- The gold relation's initial_gr, with any passive folded in.
    golds.line as gold_line,
    systems.subtype as system_subtype,
    systems.head as system_head,
    systems.dependent as system_dependent,
    systems.scored_initial_gr as system_initial_gr, -- The system relation's initial_gr, with any passive folded in.
    systems.line as system_line,
    coalesce(golds.cost, 0) as recall_cost, -- What the error adds to `gold - matched`.
    coalesce(systems.cost, 0) as precision_cost -- What it adds to `system - matched`.
from (from faults where side = 'gold') as golds
left join pairs on golds.relation_id = pairs.gold_id
full join (from faults where side = 'system') as systems on pairs.system_id = systems.relation_id
