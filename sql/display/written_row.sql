-- A row with the columns of `relation` as its file writes it. Positions that were only inferred are left out.
create macro written_row(gr, shows_positions) as
written_relation(
    gr.type,
    gr.subtype,
    written_word(
        gr.head, case when shows_positions then gr.head_position end, gr.head_term, gr.head_first_char, gr.head_last_char
    ),
    written_word(
        gr.dependent, case when shows_positions then gr.dependent_position end, gr.dependent_term,
        gr.dependent_first_char, gr.dependent_last_char
    ),
    gr.initial_gr
)
