-- Whether a system word of faulty_relation stands for a gold one: by position where both are placed,
-- otherwise by spelling. A word that joins several tokens also stands for its last.
create macro is_same_word(gold, system) as
case
    when system.spelling is null then false
    when gold.first_position is not null and system.first_position is not null
        then system.first_position between gold.first_position and gold.last_position
        and coalesce(gold.first_char <= system.last_char and system.first_char <= gold.last_char, true)
    else list_has_any(
        list_concat([gold.form, gold.token], gold.term_words),
        [system.spelling, system.form, regexp_extract(system.form, '[^_ ]*$')]
    )
end
