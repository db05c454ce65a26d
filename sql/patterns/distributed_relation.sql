-- Relations with coordination distributed: what holds of a coordinator is said of each of its conjuncts.
-- One row is one relation other than conj, for one choice of conjuncts. A repeated coordinator whose conjuncts the file
-- does not tell apart stays in place, and `is_coordinated` marks the row.
-- Public: patterns
with conjuncts as (
    select * from innermost_conjunct
),

links as (
    select * from linked_relation
),

coordinators as (
    select distinct corpus, sentence_id, head_node as node from links where type = 'conj'
),

distributed as (
    select
        links.corpus,
        links.sentence_id,
        relation_id,
        type,
        subtype,
        coalesce(heads.conjunct, head_word) as head, -- The head, or one of its conjuncts.
        coalesce(dependents.conjunct, dependent_word) as dependent, -- The dependent, or one of its conjuncts.
        initial_gr,
        coalesce(heads.conjunct_node, dependents.conjunct_node) is not null as is_shared, -- Whether it was distributed.
        coalesce(heads.conjunct_node, head_node) as head_node,
        coalesce(heads.conjunct_is_placed, head_is_placed) as head_is_placed,
        coalesce(dependents.conjunct_node, dependent_node) as dependent_node,
        line
    from links
    left join conjuncts as heads
        on links.corpus = heads.corpus and links.sentence_id = heads.sentence_id
        and head_node = heads.coordinator_node
    left join conjuncts as dependents
        on links.corpus = dependents.corpus and links.sentence_id = dependents.sentence_id
        and dependent_node = dependents.coordinator_node
    where type <> 'conj'
)

select
    distributed.*,
    coalesce(heads.node, dependents.node) is not null as is_coordinated -- Whether a word is still a coordinator.
from distributed
left join coordinators as heads
    on distributed.corpus = heads.corpus and distributed.sentence_id = heads.sentence_id and head_node = heads.node
left join coordinators as dependents
    on distributed.corpus = dependents.corpus and distributed.sentence_id = dependents.sentence_id
    and dependent_node = dependents.node
