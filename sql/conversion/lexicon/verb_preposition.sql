-- The prepositions that introduce a verb's arguments, beyond those that do so after any verb.
-- One row is one verb with one preposition. See `selects_preposition`.
select 'verb+' || preposition as class, unnest(listed(lemmas)) as lemma
from (
    values
    ('against', 'advise appeal argue bet bring campaign compete decide defend direct discriminate fight file guard
        hedge immunize insure lean lobby protect protest raise react rebel rule select struggle vote warn weigh'),
    ('among', 'allocate choose conserve distribute divide rank share split spread'),
    ('at', 'aim arrive assess cleave estimate glance hint laugh list locate look peg phosphorylate place point price
        put rate sell set stand stare target value'),
    ('between', 'alternate choose differ differentiate discriminate distinguish divide fluctuate range shuttle split
        vary'),
    -- With "by", only an amount is an argument: "it rose by 5%".
    ('by', 'advance boost climb cut decline decrease differ drop exceed expand fall fluctuate gain grow increase
        jump lift lower narrow plunge raise reduce rise shrink slash slip soar surge trim widen'),
    ('for', 'account acquire adjust aim allow analyze apologize apply argue arrange ask assay bargain bid blame
        brace buy call campaign care charge code compensate compete criticize destine earmark encode enrich examine
        exchange fight file head hope lobby look mistake need negotiate opt pay plan praise prepare press provide
        punish push qualify reach receive require reserve reward run schedule screen search seek select sell serve
        set settle shop sign slate speak stain stand strive substitute sue swap target test thank trade use vie vote
        wait watch work'),
    ('in', 'accumulate assist base believe concentrate consist contain culminate deal decrease deposit detect differ
        embed embroil employ end engage enrol enroll express find function hold implicate include incorporate
        indulge inject insert interest interfere intervene invest involve keep lie list live localize locate lodge
        mire participate place put reflect remain reside result root share specialize stay store succeed use'),
    ('on', 'act advise agree bank base bear bestow bet blame build call capitalize center centre collaborate comment
        concentrate confer converge count decide depend draw dwell elaborate embark exert feed focus force hinge
        impact impose inflict insist keep lean levy live model pin place prey put reflect rely report rest rule
        settle speculate spend take thrive touch turn vote wait waste weigh work'),
    ('over', 'argue clash fight hang preside prevail quarrel reign spread take worry'),
    ('through', 'act filter go pass run sift signal sort'),
    ('under', 'come fall operate place put'),
    ('with', 'acquaint affiliate agree align associate burden charge coexist coincide collaborate collide colocalize
        combine communicate compare compete complex comply concern confer conflict confront confuse connect consult
        contend contrast cooperate cope correlate cotransfect couple cover credit cross culture deal diagnose digest
        dimerize disagree discuss dispense do endow entrust equate equip experiment face file fill flood fuse
        grapple help hybridize identify immunize incubate infect inject interact interfere join label link live load
        meet merge mix negotiate overlap pair plead preincubate present pretreat probe proceed provide react
        reconcile register replace saddle settle share side sign speak stain stick stimulate struggle substitute
        supplement supply synergize talk team threaten trade transfect treat work wrestle')
) as lists (preposition, lemmas)
