-- Phrases that each formalism analyses in its own way, with the one analysis that they get here. One row is one phrase.
-- `heads` has each word's head within the phrase, or 0 for the word that the phrase hangs by. `labels` has its label,
-- where "=" keeps the phrase's own. "*" is any word, and "<year>" any word of that class.
select
    string_split(unnest(listed(phrases)), '_') as words,
    string_split(heads, ' ')::integer[] as heads,
    string_split(labels, ' ') as labels
from (
    values
    ('0 1', 'prep pcomp', 'ahead_of along_with apart_from as_for as_of as_to aside_from because_of contrary_to due_to
        except_for inside_of instead_of irrespective_of next_to off_of out_of outside_of owing_to prior_to
        regardless_of subsequent_to thanks_to together_with up_to'),
    ('0 1', '= mwe', 'according_to fewer_than less_than more_than other_than such_as'),
    ('2 0', 'advmod prep', 'rather_than'),
    ('2 0 2', 'advmod = mwe', 'as_few_as as_high_as as_little_as as_low_as as_many_as as_much_as'),
    ('0 1 2', 'advcl acomp mwe', 'as_well_as'),
    ('0 1', 'advmod pobj', 'at_all at_best at_least at_most ex_vivo in_order in_silico in_situ in_utero in_vitro
        in_vivo of_course per_se'),
    ('2 0', 'advmod =', 'a_priori ad_hoc de_facto de_novo far_more much_less much_more not_only'),
    ('0 0', 'mark mark', 'as_if as_though except_that given_that in_that provided_that so_that such_that'),
    ('0 0', 'cc advmod', 'and_not but_also but_not'),
    ('0 3 1', '= nn advmod', '*_et_al *_et_al.'),
    ('0 3 1 1 1', '= nn advmod punct num', '*_et_al_,_<year> *_et_al._,_<year>'),
    ('0 3 1 1', '= nn advmod num', '*_et_al_<year> *_et_al._<year>'),
    -- Some tokenisers join "et al." with a no-break space.
    ('0 1', '= advmod', '*_et' || chr(160) || 'al.'),
    ('0 1 1', '= advmod num', '*_et' || chr(160) || 'al._<year>'),
    ('0 1 1 1', '= advmod punct num', '*_et' || chr(160) || 'al._,_<year>')
) as shapes (heads, labels, phrases)
