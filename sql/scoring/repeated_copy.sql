-- Numbers the identical relations of very long sentences, in the order in which a scheme takes them.
-- The nth copy can only pair with about the nth copy on the other side, which spares comparing each with each.
-- One row is one relation of such a sentence.
create macro repeated_copy(sides, rules) as table
with long_sentences as (
    select sentence_id from query_table(sides) group by sentence_id having count(*) > 200
),

numbered as (
    select
        id,
        (row_number() over (copies order by turn_of(id, gold_order, system_order), abs(id)))::integer as copy,
        -- The most partners that other relations can take before this copy's turn.
        (count(*) over (partition by id > 0, sentence_id) - count(*) over copies)::integer as others
    from query_table(sides) as words
    join small_side('long_sentences') using (sentence_id)
    cross join query_table(rules)
    window copies as (partition by id > 0, sentence_id, slot_text(words))
)

from small_side('numbered')
