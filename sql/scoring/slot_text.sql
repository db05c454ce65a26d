-- The slots of a stored_relation as one text, by which ties are broken so that line order need play no part.
create macro slot_text(stored) as
concat(
    stored.type, ' ', stored.subtype, ' ', stored.head, ' ', stored.dependent, ' ', stored.initial_gr, ' ',
    stored.head_position, ' ', stored.dependent_position, ' ', stored.head_term, ' ', stored.dependent_term, ' ',
    stored.head_first_char, ' ', stored.dependent_first_char, ' ', stored.system_ordinal
)
