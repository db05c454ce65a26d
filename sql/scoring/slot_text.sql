-- The slots of a row of both_sides as one text, by which ties are broken so that line order need play no part.
create macro slot_text(words) as
concat(
    words.type, ' ', words.subtype, ' ', words.head, ' ', words.dependent, ' ', words.initial_gr, ' ',
    words.head_position, ' ', words.dependent_position, ' ', words.head_term, ' ', words.dependent_term, ' ',
    words.head_first_char, ' ', words.dependent_first_char, ' ', words.system_ordinal
)
