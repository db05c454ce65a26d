-- The conversion proper: from the rows of a first step, and those of source_word, to GR.
-- One row is one relation or, with a NULL type, one marker such as "to" that became another relation's subtype.
-- Each step takes the name of the table before it, so any of them can be run and read by itself.
create macro rules_applied(arc_table, word_table) as table
with step_basic as materialized (from basic_tree(arc_table, word_table)),

moves_phrase as materialized (from phrase_moves('step_basic')),
step_phrase as materialized (from promoted('step_basic', 'moves_phrase')),

moves_predicate as materialized (from predicate_moves('step_phrase')),
step_predicate as materialized (from promoted('step_phrase', 'moves_predicate')),

moves_subordinator as materialized (from subordinator_moves('step_predicate')),
step_subordinator as materialized (from promoted('step_predicate', 'moves_subordinator')),

step_list as materialized (from flat_lists('step_subordinator')),
moves_coordinator as materialized (from coordinator_moves('step_list')),
step_coordinator as materialized (from promoted('step_list', 'moves_coordinator')),

step_reattached as materialized (from reattached('step_coordinator')),
step_described as materialized (from described_word('step_reattached')),
step_context as materialized (from word_in_context('step_described')),

step_ruled as materialized (
    from arc_relation('step_context')
    union all by name
    from understood_relation('step_context')
),

step_punctuated as materialized (from punctuated_relation('step_ruled', word_table))

from worded_relation('step_punctuated', word_table)
