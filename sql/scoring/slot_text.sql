-- A relation's slots as one text, by which the default schemes break ties so that line order never does.
create macro slot_text(relation_type, subtype, head, dependent, initial_gr, head_place, dependent_place) as
concat(relation_type, ' ', subtype, ' ', head, ' ', dependent, ' ', initial_gr, ' ', head_place, ' ', dependent_place)
