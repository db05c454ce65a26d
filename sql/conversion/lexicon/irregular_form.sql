-- The forms of the lexicon's verbs that no ending gives. One row is one form.
select split_part(entry, ':', 1) as lemma, split_part(entry, ':', 2) as word
from unnest(listed('
    bear:bore bear:borne become:became begin:began begin:begun bring:brought build:built buy:bought choose:chose
    choose:chosen come:came deal:dealt do:did do:done draw:drew draw:drawn drive:drove drive:driven fall:fell
    fall:fallen feed:fed feel:felt fight:fought find:found forget:forgot forget:forgotten get:got get:gotten go:went
    go:gone grow:grew grow:grown hang:hung have:has have:had hear:heard hold:held keep:kept know:knew know:known
    lead:led leave:left lie:lay lie:lying make:made mean:meant meet:met pay:paid prove:proven rise:rose rise:risen
    run:ran say:said see:saw see:seen seek:sought sell:sold send:sent show:shown shrink:shrank shrink:shrunk sit:sat
    speak:spoke speak:spoken spend:spent stand:stood stick:stuck strive:strove swear:swore swear:sworn take:took
    take:taken teach:taught tell:told think:thought understand:understood undertake:undertook vie:vying write:wrote
    write:written
')) as entries (entry)
