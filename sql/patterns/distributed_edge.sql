-- The rows of `edge` for a corpus or one of its runs, with each coordinator replaced by its conjuncts, at any depth.
-- One row is one relation, for one choice of conjuncts. A conj stays as it is.
-- Public: patterns
create macro distributed_edge(corpus_name, run_name := null) as table
with recursive edges as not materialized (
    from edge where corpus = corpus_name and run is not distinct from run_name
),

direct as (
    select
        sentence_id, head_node as coordinator, head_is_placed as is_certain,
        dependent as form, dependent_position as position, dependent_node as node, dependent_is_placed as is_placed
    from edges
    where type = 'conj'
),

nested as (
    from direct
    union
    select direct.* replace (nested.coordinator as coordinator, nested.is_certain and direct.is_certain as is_certain)
    from nested
    join direct on nested.sentence_id = direct.sentence_id and nested.node = direct.coordinator
),

innermost as (
    select nested.* replace (bool_or(nested.is_certain) as is_certain)
    from nested
    anti join direct on nested.sentence_id = direct.sentence_id and nested.node = direct.coordinator
    group by all
)

select
    edges.* replace (
        coalesce(heads.form, head) as head,
        case when heads.node is null then head_position else heads.position end as head_position,
        coalesce(heads.node, head_node) as head_node,
        coalesce(heads.is_placed, head_is_placed) as head_is_placed,
        coalesce(dependents.form, dependent) as dependent,
        case when dependents.node is null then dependent_position else dependents.position end as dependent_position,
        coalesce(dependents.node, dependent_node) as dependent_node,
        coalesce(dependents.is_placed, dependent_is_placed) as dependent_is_placed
    ),
    heads.is_certain is not false and dependents.is_certain is not false
        as is_certain -- False if a coordinator is repeated and has no position, so that its conjuncts are in doubt.
from edges
left join innermost as heads
    on edges.sentence_id = heads.sentence_id and case when type <> 'conj' then head_node end = heads.coordinator
left join innermost as dependents
    on edges.sentence_id = dependents.sentence_id
    and case when type <> 'conj' then dependent_node end = dependents.coordinator
