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

forms as materialized (
    select node_of(ordinal, position) as node, form, line from query_table(word_table)
)

select
    ordinal_of(head_node) as ordinal,
    type,
    coalesce(subtype, case
        when type = 'ta' or (type in ('xcomp', 'xmod') and marker = 'to') then marker
        when type in ('ccomp', 'cmod') and marker = 'that' then marker
    end) as subtype,
    case when rule = 'bare-possessor' then 'ellip' else heads.form end as head,
    case when rule = 'bare-possessor' then heads.form else dependents.form end as dependent,
    coalesce(initial_gr, case when type = 'csubj' and marker = 'that' then marker end) as initial_gr,
    case when rule <> 'bare-possessor' then position_of(head_node) end as head_position,
    position_of(case when rule = 'bare-possessor' then head_node else dependent_node end) as dependent_position,
    rule,
    coalesce(dependents.line, heads.line) as line,
    ordinal_of(arc) as source_head_position,
    position_of(arc) as source_dependent_position
from punctuated_relation('step_ruled', word_table) as relations
join conversion_rule using (rule)
join forms as heads on head_node = heads.node
left join forms as dependents on dependent_node = dependents.node
where dependent_node is null or (dependents.node is not null and dependent_node <> head_node)
