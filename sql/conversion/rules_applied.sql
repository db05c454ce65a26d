-- The conversion proper, for the loader and for `converted_relation` alike. One row is one relation.
-- The tables hold the rows of a first step, of source_word, and of `term` with each sentence's ordinal.
-- An arc whose label is unknown is a wrong relation in a run, and none in a corpus.
create macro rules_applied(arc_table, word_table, term_table, is_run) as table
with step_word as materialized (from classed_word(word_table)),
step_arc as materialized (from placing_arc(arc_table)),
step_basic as materialized (from basic_tree('step_arc', 'step_word')),
step_tree as materialized (from finished_tree('step_basic')),
step_described as materialized (from described_word('step_tree', 'step_word')),

step_ruled as materialized (
    from arc_relation('step_described') union all by name from understood_relation('step_described')
),

step_typed as materialized (
    from typed_relation('step_ruled') where is_run or rule <> 'unknown-label'
    union all
    select
        rule,
        type,
        subtype,
        node_of(ordinal, coalesce(head_position, 0)) as head_node,
        case when type <> 'passive' then node_of(ordinal, coalesce(dependent_position, 0)) end as dependent_node,
        initial_gr
    from query_table(arc_table)
    where type is not null
),

step_term as materialized (from term_word(term_table, 'step_tree'))

from worded_relation('step_typed', arc_table, 'step_word', 'step_term')
