-- Whether a preposition after its head introduces an argument (iobj) rather than a modifier (ncmod).
-- The lexicon decides first, then the source's hint, and then the habits of WSJ-GR. `is_next`: no word parts the two.
create macro selects_preposition(head_tag, head_classes, preposition, is_next, hint) as case
    when '<quantifier>' in head_classes or '<be>' in head_classes then false
    when preposition = 'of' then head_tag <> 'CD' or '<scale>' in head_classes
    when (case head_tag[1] when 'V' then '<verb+' when 'J' then '<adjective+' else '<noun+' end || preposition || '>')
        in head_classes then true
    when head_tag ^@ 'VB' then coalesce(
        hint = 'argument',
        preposition in ('about', 'as', 'from', 'into', 'onto', 'out', 'to', 'toward', 'towards')
        or is_next and preposition in ('against', 'at', 'for', 'in', 'on', 'upon', 'with')
    )
    else head_tag ^@ 'JJ' and is_next and preposition in ('about', 'for', 'from', 'on', 'to', 'upon', 'with')
end
