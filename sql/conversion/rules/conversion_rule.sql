-- The rules of the conversion, by which every converted relation is labelled. One row is one rule.
-- Public: conversion
select
    split_part(entry, ' ', 1) as rule, -- The name of the rule.
    nullif(split_part(split_part(entry, ' ', 2), ':', 1), '-') as type, -- The type that it makes. NULL for a marker.
    nullif(split_part(split_part(entry, ' ', 2), ':', 2), '') as subtype, -- Their subtype, if it is always the same.
    trim(split_part(entry, '  ', -1)) as example -- A phrase that it applies to, with the dependent in capitals.
from unnest(string_split(trim('
subject ncsubj                      CELLS grow
relative-subject ncsubj             CELLS that grow
controlled-subject ncsubj           CELLS tend to grow
participle-subject ncsubj           CELLS grown in serum
clausal-subject csubj               that they GROW matters
predicative-subject xsubj           GROWING them takes time
passive passive                     they were grown
auxiliary aux                       they HAVE grown
bare-auxiliary aux                  they WILL
object dobj                         we grew CELLS
relative-object dobj                CELLS that we grew
raised-object dobj                  we expect CELLS to grow
measure-object dobj                 they grew 5 PERCENT
second-object obj2                  we gave them SERUM
preposition-object dobj             in SERUM
inner-preposition iobj              out OF serum
argument-preposition iobj           it binds TO serum
argument-double-preposition pcomp   it came OUT of serum
argument-gerund xcomp               it stops them FROM growing
predicate xcomp                     they are ALIVE
open-complement xcomp               they tend to GROW
clausal-complement ccomp            we know that they GROW
modifier ncmod                      LIVE cells
modifier-preposition ncmod          they grew AT night
modifier-double-preposition pmod    they grew AS of Monday
open-modifier xmod                  we fed them to KEEP them
clausal-modifier cmod               they grew BECAUSE we fed them
relative-clause cmod                cells that GROW
determiner det                      THE cells
partitive ncmod:part                ALL the cells
possessor ncmod:poss                the CELL''s wall
bare-possessor ncmod:poss           this one is KIM''s
number ncmod:num                    TWO cells
particle ncmod:prt                  they grew UP
interjection ncmod:ij               YES, they grew
close-apposition ncmod:ta           the protein ACTIN
conjunct conj                       CELLS and GENES
opening-coordinator conj            But they GREW
text-adjunct ta                     actin, a PROTEIN, binds
vocative ta:voc                     look, KIM
quotation ta:quote                  "They GREW," we said
reporting-clause ta:end             They grew, we SAID
infinitive-marker -                 they tend TO grow
complementiser -                    we know THAT they grow
possessive-marker -                 the cell''S wall
', chr(10)), chr(10))) as entries (entry)
