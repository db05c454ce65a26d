-- The Stanford arc that each of Enju's arcs suggests. Enju's are semantic: a modifier is the predicate of what it
-- modifies, and a passive's subject is its ARG2. One row is one arc of Enju's, whose suggestion may be NULL.
create macro enju_candidate(context_table) as table
with short as materialized (
    select
        *,
        predicate_position as p,
        argument_position as a,
        predicate_kind as kind,
        argument_role as role,
        -- In a relative clause, the pronoun has the role that Enju gives to its antecedent.
        if(argument_position = noun_position, pronoun_position, argument_position) as filler
    from enju_labels(context_table)
)

select
    ordinal,
    case
        when kind = 'root' then (0, a, 'root')
        when role = 'MOD' and kind in ('aux', 'comp') then (a, coalesce(arg2, arg1), 'advcl')
        when role = 'MOD' then (a, p, if(kind = 'prep', 'prep', 'advcl'))
        when kind = 'verb' then case
            when marker is not null then (p, marker, 'prep')
            when argument_tag = 'EX' then (p, a, 'expl')
            when a = subject_position then (
                p, filler, if(argument_kind = 'verb', 'csubj', 'nsubj') || if(is_passive, 'pass', '')
            )
            else (p, filler, complement_label)
        end
        when kind = 'aux' and role = 'ARG2' then (a, p, if(is_passive_auxiliary, 'auxpass', 'aux'))
        when kind = 'comp' and a = coalesce(arg2, arg1) then (a, p, if(predicate_word = 'to', 'aux', 'mark'))
        when kind = 'coord' and role = 'ARG1' then (first_conjunct_position, p, if(is_mark, 'punct', 'cc'))
        when kind = 'coord' then (first_conjunct_position, a, 'conj')
        when kind = 'conj' and role = 'ARG1' then if(arg2 is null, (a, p, 'cc'), (a, arg2, 'advcl'))
        when kind = 'conj' and role = 'ARG2' then (a, p, 'mark')
        when kind = 'poss' and role = 'ARG1' then (a, arg2, 'poss')
        when kind = 'poss' then (a, p, 'possessive')
        when kind in ('app', 'lparen') and role = 'ARG2'
            then (arg1, a, if(argument_kind = 'verb', 'parataxis', if(argument_kind = 'prep', 'prep', 'appos')))
        when kind = 'lparen' and role = 'ARG3' then (arg2, a, 'punct')
        when kind in ('app', 'lparen', 'punct', 'quote') then (a, p, 'punct')
        when kind = 'it' then (clause_position, a, if(is_argument_finite, 'ccomp', 'xcomp'))
        when kind = 'relative' then if(a > p, (a, p, 'poss'), null)
        when kind in ('aux', 'comp') then null
        when kind in ('prep', 'lgs', 'dtv') and role = 'ARG2'
            then (p, coalesce(following_pronoun, a), if(argument_kind in ('verb', 'prep'), 'pcomp', 'pobj'))
        when role <> 'ARG1' then (p, a, complement_label)
        -- A complement's ARG1 is what it is predicated of, not what it modifies.
        when not is_governed then (a, p, modifier_label)
    end::struct(head_position integer, dependent_position integer, label varchar) as suggested, -- The suggested arc.
    p as source_head_position,
    source_dependent_position,
    case
        when suggested['label'] in ('root', 'conj') then 0
        when suggested['label'] not like '%subj%' then if(kind = 'verb' and not is_finite and a < p, 3, 1)
        else if(is_finite, 2, 4)
    end as preference -- Of the arcs suggested for one word, the one with the least places it.
from short
union all
-- A participle or a relative clause depends on its noun. A pronoun that has no other role, like "where", is an adverb.
select
    ordinal,
    unnest([
        (noun_position, p, case when is_finite then 'rcmod' when noun_position < p then 'vmod' else 'amod' end),
        (p, pronoun_position, 'advmod')
    ]),
    p,
    source_dependent_position,
    unnest([1, 5])
from short
where noun_position is not null and a = coalesce(if(noun_position in (arg1, arg2), noun_position, null), arg1, arg2)
