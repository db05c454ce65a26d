-- The relations whose head and dependent each have a certain rank among the items. One row is one relation.
-- The joins are on one key each, or DuckDB may first pair all the items of a sentence with each other.
with items as (
    select hash(sentence_key, node) as item_key, * from checked_item where is_certain
)

select
    relation.*,
    heads.rank as head_rank, -- The head's rank among the items of its sentence.
    dependents.rank as dependent_rank, -- The dependent's rank.
    case
        when heads.marks_so_far - heads.joiners_so_far <> dependents.marks_so_far - dependents.joiners_so_far
            or heads.is_punctuation or dependents.is_punctuation then true
        when heads.marks_so_far = dependents.marks_so_far then false
    end as is_punctuated -- Whether there is punctuation between the two. NULL if there are only hyphens and slashes.
from checked_relation as relation
join items as heads on hash(relation.sentence_key, head_node) = heads.item_key
join items as dependents on hash(relation.sentence_key, dependent_node) = dependents.item_key
