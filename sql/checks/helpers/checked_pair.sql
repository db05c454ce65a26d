-- The relations whose head and dependent each have a certain place among the items. One row is one relation.
select
    relation.*,
    heads.place as head_place, -- The head's place among the items of its sentence.
    dependents.place as dependent_place, -- The dependent's place.
    abs(heads.marks_so_far - dependents.marks_so_far) > 0 or heads.is_punctuation or dependents.is_punctuation
        as is_punctuated -- Whether there is punctuation between the two.
from checked_relation as relation
join checked_item as heads on relation.sentence_key = heads.sentence_key and head_node = heads.node
join checked_item as dependents on relation.sentence_key = dependents.sentence_key and dependent_node = dependents.node
where heads.is_certain and dependents.is_certain
