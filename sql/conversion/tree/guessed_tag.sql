-- A Penn tag for a word that has none, as fine as the rules need. It goes by the universal tag if there is one,
-- and otherwise by the word's label, its ending, and whether it heads a clause as a verb or with a copula.
create macro guessed_tag(lower_form, form_class, basic, upos, morphology, heads_as_verb) as case
    when coalesce(
        upos in ('VERB', 'AUX'),
        heads_as_verb,
        basic in ('vmod', 'advcl') or form_class = 'be'
        or (
            basic in ('xcomp', 'pcomp', 'prep', 'amod') and lower_form <> 'during'
            and regexp_full_match(lower_form, '[a-z]{3,}(ing|ed)')
        )
    ) then case
        when contains(morphology, 'VerbForm=Fin') then 'VBZ'
        when ends_with(lower_form, 'ing') then 'VBG'
        when contains(morphology, 'VerbForm=Part') or regexp_matches(lower_form, '(ed|en|wn|ound)$') then 'VBN'
        when ends_with(lower_form, 's') then 'VBZ'
        else 'VB'
    end
    when form_class = 'currency' then '$'
    when upos = 'PROPN' then 'NNP'
    when upos = 'NUM' or basic in ('num', 'number') or regexp_full_match(lower_form, '[0-9][0-9.,]*') then 'CD'
    when upos = 'ADJ' or basic in ('amod', 'acomp') then 'JJ'
    when upos = 'ADV' or basic = 'advmod' then 'RB'
    when upos = 'ADP' or basic in ('prep', 'mark') or (basic = 'pcomp' and length(lower_form) < 5) then 'IN'
    when upos is null and (not heads_as_verb or basic = 'xcomp')
        and regexp_matches(lower_form, '(ble|al|ant|ent|ive|ic|ous|ar|ary|ful|ed)$') then 'JJ'
    else 'NN'
end
