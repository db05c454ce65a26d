-- The relations whose head and dependent each have a certain rank among the items. One row is one relation.
-- The joins are on one key each, or DuckDB may first pair all the items of a sentence with each other.
with items as (
    select hash(sentence_key, node) as item_key, * from checked_item where is_certain
)

select
    relation.*,
    heads.rank as head_rank, -- The head's rank among the items of its sentence.
    dependents.rank as dependent_rank, -- The dependent's rank.
    heads.marks_so_far <> dependents.marks_so_far or heads.is_punctuation or dependents.is_punctuation
        as is_punctuated -- Whether there is punctuation between the two.
from checked_relation as relation
join items as heads on hash(relation.sentence_key, head_node) = heads.item_key
join items as dependents on hash(relation.sentence_key, dependent_node) = dependents.item_key
