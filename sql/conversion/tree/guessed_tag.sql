-- A Penn tag for a word that has none, as fine as the rules need. It goes by the universal tag if there is one,
-- and otherwise by the word's label, its ending, and the role that its dependents show.
create macro guessed_tag(form, lower_form, form_classes, basic, upos, morphology, shown_role) as case
    when basic = 'punct' then '.'
    when basic = 'det' then 'DT'
    when '<modal>' in form_classes and shown_role = 'verb' then 'MD'
    when shown_role = 'passive' then 'VBN'
    when coalesce(
        upos in ('VERB', 'AUX'),
        shown_role = 'verb',
        basic in ('vmod', 'advcl', 'cop') or '<be>' in form_classes
        or (
            basic in ('xcomp', 'pcomp', 'prep', 'amod') and lower_form <> 'during'
            and regexp_full_match(lower_form, '[a-z]{3,}(ing|ed)')
        )
    ) then case
        when contains(morphology, 'VerbForm=Fin') then 'VBZ'
        when ends_with(lower_form, 'ing') then 'VBG'
        when contains(morphology, 'VerbForm=Part') or regexp_matches(lower_form, '([^e]ed|en|wn|orn|ound)$') then 'VBN'
        when ends_with(lower_form, 's') then 'VBZ'
        else 'VB'
    end
    when '<currency>' in form_classes then '$'
    when upos = 'NUM' or basic in ('num', 'number') or regexp_full_match(lower_form, '[0-9][0-9.,]*') then 'CD'
    when upos = 'ADJ' or basic in ('amod', 'acomp') then 'JJ'
    when upos = 'ADV' or basic = 'advmod' then 'RB'
    when upos = 'ADP' or basic in ('prep', 'mark') or (basic = 'pcomp' and length(lower_form) < 5) then 'IN'
    when coalesce(upos = 'PROPN', basic <> 'amod' and regexp_full_match(form, '[A-Z][a-z]+\.?')) then 'NNP'
    when upos is null and shown_role = 'adjective' then 'JJ'
    when upos is null and shown_role is null and basic = 'xcomp'
        and regexp_matches(lower_form, '(ble|al|ant|ent|ive|ic|ous|ar|ary|ful|ed)$') then 'JJ'
    else 'NN'
end
