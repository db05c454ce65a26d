-- Numbers the identical relations of very long sentences, in the order in which a scheme takes them.
-- The nth copy can only pair with about the nth copy on the other side, which spares comparing each with each.
-- One row is one relation of such a sentence.
create macro repeated_copy(relations, rules) as table
select
    id,
    (row_number() over (copies order by turn_of(id, gold_order, system_order), abs(id)))::integer as copy,
    -- The most partners that other relations can take before this copy's turn.
    (count(*) over (partition by id > 0, ordinal) - count(*) over copies)::integer as others
from query_table(relations)
join (select ordinal from query_table(relations) group by ordinal having count(*) > 200) using (ordinal)
cross join query_table(rules)
window copies as (partition by id > 0, ordinal, type, third_slot, head_word, dependent_word)
