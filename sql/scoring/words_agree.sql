-- Whether a system word stands for a gold word: by position where both are placed, otherwise by spelling.
create macro words_agree(
    is_loose, gold, gold_start, gold_end, gold_words, system, spelling, system_start, system_end
) as
case
    when is_loose and (gold = 'ellip' or system = 'ellip') then gold is not null and system is not null
    when system = 'ellip' and gold <> 'ellip' then false
    when gold_start is not null and system_start is not null then gold_start <= system_end and system_start <= gold_end
    when spelling = '' then false
    when gold = spelling or values_agree(is_loose, gold, system) then true
    when gold_words is not null and spelling in gold_words then true
    -- A word that joins several tokens also stands for its last.
    when contains(system, '_') or contains(system, ' ')
        then coalesce(list_contains(list_append(gold_words, gold), regexp_extract(system, '[^_ ]*$')), false)
    else false
end
