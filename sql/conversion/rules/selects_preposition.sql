-- Whether a preposition that follows its head introduces an argument (iobj) rather than a modifier (ncmod).
-- The manual gives no test, so this follows the habits of WSJ-GR: "of" after a noun is an argument, and a passive's
-- "by" or a time is a modifier. `is_next` says that no other preposition of the same head comes first.
create macro selects_preposition(head_tag, head_class, preposition, is_next, is_time) as case
    when head_class in ('quantifier', 'be') then false
    when preposition = 'of' then head_tag <> 'CD'
    when is_time and preposition not in ('to', 'from') then false
    when head_tag ^@ 'VB' then preposition in ('to', 'into', 'onto', 'from', 'with', 'as', 'about', 'out')
        or (is_next and preposition in ('in', 'on', 'upon', 'at', 'for', 'against', 'toward', 'towards'))
    when head_tag ^@ 'JJ' then is_next and preposition in ('to', 'for', 'from', 'with', 'in', 'on', 'upon', 'about')
    else false
end
