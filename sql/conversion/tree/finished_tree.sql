-- A basic tree, rearranged until it has the heads of GR. One row is one word.
-- Each step takes the name of the table before it, so any of them can be run and read by itself.
create macro finished_tree(tree_table) as table
with changes_fixed as materialized (from fixed_phrase_changes(tree_table)),
step_fixed as materialized (from reattached(tree_table, 'changes_fixed')),

moves_phrase as materialized (from phrase_moves('step_fixed')),
step_phrase as materialized (from promoted('step_fixed', 'moves_phrase')),

moves_predicate as materialized (from predicate_moves('step_phrase')),
step_predicate as materialized (from promoted('step_phrase', 'moves_predicate')),

moves_subordinator as materialized (from subordinator_moves('step_predicate')),
step_subordinator as materialized (from promoted('step_predicate', 'moves_subordinator')),

clause_families as materialized (from family('step_subordinator')),
changes_clause as materialized (
    from list_changes('step_subordinator')
    union all
    from adjunct_changes('step_subordinator')
    union all
    from clause_changes('step_subordinator', 'clause_families')
),
step_clause as materialized (from reattached('step_subordinator', 'changes_clause')),

moves_coordinator as materialized (from coordinator_moves('step_clause')),
step_coordinator as materialized (from promoted('step_clause', 'moves_coordinator')),

changes_modifier as materialized (
    from modifier_changes('step_coordinator')
    union all
    from quantity_changes('step_coordinator')
    union all
    from conjunct_changes('step_coordinator')
)

from reattached('step_coordinator', 'changes_modifier')
