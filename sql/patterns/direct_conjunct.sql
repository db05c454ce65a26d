-- The conjuncts of each coordinator. One row is one conjunct, which may itself be a coordinator.
-- A coordinator is left out if it has no position and enough conjuncts for two coordinations, or is its own conjunct:
-- the file then does not say which conjuncts belong together.
-- Public: patterns
select
    corpus,
    sentence_id,
    head_node as coordinator_node, -- Names the coordinator in its sentence.
    dependent_word as conjunct, -- The conjunct's word or term.
    dependent_node as conjunct_node, -- Names the conjunct in its sentence.
    dependent_is_placed as conjunct_is_placed, -- Whether that node is one occurrence.
    dependent_first as conjunct_first, -- The position of the conjunct's first token.
    dependent_last as conjunct_last -- The position of the conjunct's last token.
from linked_relation
where type = 'conj'
window coordination as (partition by corpus, sentence_id, head_node)
qualify (head_is_placed or count(*) over coordination < 4)
    and count_if(head_node = dependent_node) over coordination = 0
