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
        case when argument_position = noun_position then pronoun_position else argument_position end as filler
    from enju_labels(context_table)
)

select
    ordinal,
    case
        when kind = 'root' then (0, a, 'root')
        when role = 'MOD' then (a, case when kind in ('aux', 'comp') then last_argument else p end, adjunct_label)
        when kind = 'verb' then case
            when marker is not null then (p, marker, 'prep')
            when argument_tag = 'EX' then (p, a, 'expl')
            when a = subject_position then (
                p,
                filler,
                case when argument_kind = 'verb' then 'csubj' else 'nsubj' end
                    || case when is_passive then 'pass' else '' end
            )
            else (p, filler, complement_label)
        end
        when kind = 'aux' and role = 'ARG2' then (a, p, case when is_passive_auxiliary then 'auxpass' else 'aux' end)
        when kind = 'comp' and a = last_argument
            then (a, p, case when predicate_word = 'to' then 'aux' else 'mark' end)
        when kind = 'coord' and role = 'ARG1' then (a, p, case when is_mark then 'punct' else 'cc' end)
        when kind = 'coord' then (arg1, a, case when predicate_word = '-' then aside_label else 'conj' end)
        when kind = 'conj' and predicate_roles = '1'
            then (a, p, case when predicate_word in ('both', 'either', 'neither') then 'preconj' else 'cc' end)
        when kind = 'conj' and role = 'ARG1' then (a, last_argument, adjunct_label)
        when kind = 'conj' and a = last_argument
            then (a, p, case when is_mark then 'punct' when predicate_tag = 'WRB' then 'advmod' else 'mark' end)
        when kind = 'conj' then (last_argument, a, 'dep') -- The "order" of "in order to".
        when kind = 'poss' and role = 'ARG1' then (a, arg2, 'poss')
        when kind = 'poss' then (a, p, 'possessive')
        when kind in ('app', 'lparen') and role = 'ARG2' then (arg1, a, aside_label)
        when kind = 'lparen' and role = 'ARG3' then (arg2, a, 'punct')
        when kind in ('app', 'lparen', 'punct', 'quote') then (a, p, 'punct')
        when kind = 'it' then (clause_position, a, case when is_argument_finite then 'ccomp' else 'xcomp' end)
        when kind = 'relative' then case when a > p then (a, p, 'poss') end
        when kind in ('aux', 'comp') then null
        when kind in ('prep', 'lgs', 'dtv') and role = 'ARG2' then case
            when argument_kind in ('verb', 'prep') then (p, a, 'pcomp')
            else (p, coalesce(following_pronoun, a), 'pobj')
        end
        when kind = 'prep' and role = 'ARG3' then (arg2, a, 'dep')
        when role <> 'ARG1' then (p, a, complement_label)
        -- A complement's ARG1 is what it is predicated of, not what it modifies.
        when not is_governed or (kind = 'noun' and argument_kind = 'verb') then (a, p, modifier_label)
    end::struct(head_position integer, dependent_position integer, label varchar) as suggested, -- The suggested arc.
    p as source_head_position,
    source_dependent_position,
    case
        when suggested['label'] in ('root', 'conj') then 0
        when kind = 'conj' and suggested['label'] = 'dep' then 5
        when suggested['label'] not like '%subj%'
            then case when kind = 'verb' and not is_finite and a < p then 3 else 1 end
        when is_finite then 2
        else 4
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
where noun_position is not null
    and a = case when noun_position in (arg1, arg2) then noun_position else coalesce(arg1, arg2) end
