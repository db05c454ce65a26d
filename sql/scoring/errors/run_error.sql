-- A run's errors. Missed relations are paired one to one with spurious ones that have the same dependent,
-- nearest miss first. The costs add up to `gold - matched` and `system - matched` of the run's score.
-- One row is one error: such a pair, or a relation left over.
-- Public: errors
create macro run_error(
    corpus_name, run_name, scheme_name := 'labelled', slot_mode := 'all', term_match := 'collapse',
    left_out := []::varchar[], ceilings := []::varchar[]
) as table
with outcomes as (
    from outcome(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings)
),

error_rules as materialized (
    from scoring_rules(corpus_name, run_name, scheme_name, slot_mode, term_match)
),

faults as materialized (
    -- Ties go by the text, so that the order of lines plays no part.
    select *, (gr, head_word.start, dependent_word.start) as tie_break
    from faulty_relation(corpus_name, run_name, 'outcomes', 'error_rules')
),

near_misses as materialized (
    select
        ordinal,
        golds.id as picking_id,
        systems.id as partner_id,
        case when words_agree(golds.head_word, systems.head_word, false, golds.is_head_only) then 0 else 2 end
        + case
            when golds.type = systems.type or types = 'any'
                or common_type = case types when 'subsuming' then systems.type when 'original' then golds.type end
                then 1
            else 2
        end as nearness,
        (nearness, -coalesce(common_depth, 0), golds.tie_break, golds.id) as turn,
        (systems.tie_break, -systems.id) as preference
    from (from faults where id > 0 and partner_id is null) as golds
    join (from faults where id < 0 and partner_id is null) as systems using (ordinal)
    left join type_pair on golds.type = gold_type and systems.type = system_type
    cross join error_rules
    where words_agree(golds.dependent_word, systems.dependent_word, false, golds.is_head_only)
),

pairs as (
    select gold_id, system_id, ['wrong slot', 'wrong type', 'wrong head', 'wrong head'][nearness] as kind
    from greedy_pair('near_misses')
    join near_misses on gold_id = picking_id and system_id = partner_id
    union all
    -- Under `greval`, a match between different types earns only part of the credit.
    select id, partner_id, 'wrong type' from faults where id > 0 and partner_id is not null
),

gr_errors as (
    select
        corpus_name as corpus,
        run_name as run,
        scheme_name as scheme,
        coalesce(golds.sentence_id, systems.sentence_id) as sentence_id,
        kind, -- The kind of error: wrong type, wrong head, wrong slot, missing or spurious.
        golds.id as gold_id,
        -systems.id as system_id,
        golds.type as gold_type,
        systems.type as system_type,
        golds.gr as gold_gr, -- The gold relation as text.
        systems.gr as system_gr, -- The system's relation as text.
        golds.subtype as gold_subtype,
        golds.head as gold_head,
        golds.dependent as gold_dependent,
        golds.initial_gr as gold_initial_gr, -- The gold relation's initial_gr, with any passive folded in.
        golds.line as gold_line,
        systems.subtype as system_subtype,
        systems.head as system_head,
        systems.dependent as system_dependent,
        systems.initial_gr as system_initial_gr, -- The system relation's initial_gr, with any passive folded in.
        systems.line as system_line,
        coalesce(golds.cost, 0) as recall_cost, -- What the error adds to `gold - matched`.
        coalesce(systems.cost, 0) as precision_cost -- What it adds to `system - matched`.
    from (
        from pairs
        union all
        select
            case when id > 0 then id end, case when id < 0 then id end,
            case when id > 0 then 'missing' else 'spurious' end
        from faults
        left join (select id as paired_id from ids_of('pairs')) on id = paired_id
        where paired_id is null
    ) as errors
    left join faults as golds on errors.gold_id = golds.id
    left join faults as systems on errors.system_id = systems.id
),

native_errors as (
    from native_error(corpus_name, run_name, scheme_name, left_out)
)

from query_table(case when is_native(scheme_name) then 'native_errors' else 'gr_errors' end)
