-- The slots of a scored_relation as one text, by which ties are broken so that line order never does.
create macro slot_text(relation_type, third_slot, head, dependent) as
concat(
    relation_type, ' ', third_slot, ' ', head.spelling, ' ', dependent.spelling, ' ', head.start, ' ', dependent.start,
    ' ', head.form, ' ', dependent.form
)
