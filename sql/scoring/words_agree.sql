-- Word equality: whether a system word stands for a gold one, both as scored_word gives them.
-- Position decides where both have one, and otherwise spelling.
create macro words_agree(gold, system, is_loose, is_head_only) as
case
    when is_loose and (gold.form = 'ellip' or system.form = 'ellip') then gold.form || system.form is not null
    when system.form = 'ellip' and gold.form <> 'ellip' then false
    when gold.start is not null and system.start is not null then gold.start <= system.stop and system.start <= gold.stop
    when system.spelling = '' then false
    when values_agree(is_loose, gold.form, system.form) or system.spelling in (gold.form, gold.spelling) then true
    when gold.term is null and system.form = last_token_of(system.form) then false
    -- A word of a term stands for it, and a word that joins several tokens stands for its last.
    else coalesce(list_has_any(
        [gold.form, gold.spelling, '*' || gold.term || '*']
        || string_split(case when gold.term is null then '' else gold.spelling end, ' ')[
            case when is_head_only then -1 else 1 end:
        ],
        [system.spelling, last_token_of(system.form)]
    ), false)
end
