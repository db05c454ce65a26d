-- Whether a word is a passive verb: it has a passive auxiliary or subject, or is a past participle that stands alone.
create macro is_passive(penn_tag, basic, is_marked, own_subject, own_auxiliary) as
is_marked is true or (
    penn_tag = 'VBN' and basic in ('amod', 'vmod', 'advcl', 'pcomp', 'prep', 'xcomp', 'acomp', 'oprd')
    and own_subject is null and own_auxiliary is not true
)
