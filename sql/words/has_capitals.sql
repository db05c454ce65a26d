-- Whether some text has a capital letter. An uncased parser may still print a placeholder such as <UNK>.
create macro has_capitals(words) as
case
    when words <> lower(words) then regexp_matches(regexp_replace(words, '[<\[][A-Z_]+[>\]]|UNK[\w-]*', '', 'g'), '\p{Lu}')
    else false
end
