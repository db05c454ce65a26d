-- What Enju's arcs show of each predicate's place in the syntax: its voice, its subject and what it modifies.
-- One row is one word that has arguments.
create macro enju_predicate(argument_table) as table
with as_predicate as materialized (
    select
        ordinal,
        predicate_position as position,
        min(predicate_kind) as kind,
        min(predicate_word) as word,
        min(predicate_tag) as tag,
        min(predicate_roles) as roles,
        min(argument_position) filter (argument_role = 'ARG1') as arg1,
        min(argument_position) filter (argument_role = 'ARG2') as arg2,
        arg_max(argument_position, argument_role) filter (argument_role <> 'MOD') as last_argument,
        min(argument_position) filter (argument_role = 'MOD') as modified,
        min(argument_position) as first_argument
    from query_table(argument_table)
    where predicate_position > 0
    group by all
),

-- The verb that an auxiliary or a complementiser introduces is its last argument.
introduced as (
    select
        ordinal,
        last_argument as position,
        bool_or(word in ('have', 'has', 'had', 'having', '''ve', '''d')) as has_have,
        max(position) filter (marks_passive(word)) as last_be,
        bool_or(tag in ('MD', 'VBZ', 'VBP', 'VBD')) as has_finite_auxiliary,
        min(modified) as modified
    from as_predicate
    where kind in ('aux', 'comp')
    group by all
),

governed as (
    select distinct ordinal, argument_position as position
    from query_table(argument_table)
    where predicate_kind in ('root', 'it')
        or (predicate_kind = 'verb' and argument_role = 'ARG1')
        or (argument_role not in ('ARG1', 'MOD') and predicate_kind not in ('aux', 'comp', 'quote'))
),

described as (
    select
        as_predicate.*,
        governed.position is not null as is_governed,
        kind = 'verb' and tag = 'VBN' and roles <> '1' and (last_be is not null or has_have is not true) as is_passive,
        last_be,
        -- The gap of a relative clause may be in its complement, as in "mice we tried to catch".
        least(as_predicate.first_argument, complement.first_argument) as earliest,
        tag in ('VBZ', 'VBP', 'VBD') or coalesce(has_finite_auxiliary, false) as is_finite,
        kind = 'verb' and not is_governed and coalesce(as_predicate.modified, introduced.modified) is null
            as modifies_noun
    from as_predicate
    left join introduced using (ordinal, position)
    left join governed using (ordinal, position)
    left join (select ordinal, position as last_argument, first_argument from as_predicate where kind = 'verb')
        as complement using (ordinal, last_argument)
),

-- Enju links a relative pronoun to its antecedent alone. Its clause is the next that nothing else governs.
with_pronoun as (
    select
        *,
        lag(case when kind = 'relative' then position end) over clauses as pronoun,
        lag(case when kind = 'relative' then first_argument end) over clauses as antecedent
    from described
    window clauses as (partition by ordinal, kind = 'relative' or (modifies_noun and is_finite) order by position)
)

select
    ordinal,
    position,
    arg1, -- The position of ARG1.
    arg2, -- The position of ARG2.
    last_argument, -- The position of the argument with the highest number.
    is_governed, -- Whether the word is a root, or the complement of another.
    is_passive, -- Whether the word is a passive verb.
    is_finite, -- Whether the word is a finite verb or has a finite auxiliary.
    case when is_passive then last_be end as passive_position, -- The position of the word's passive auxiliary.
    case when is_passive then arg2 else arg1 end as subject_position, -- The position of the word's surface subject.
    case when modifies_noun and is_finite then pronoun end as pronoun_position, -- Its clause's relative pronoun.
    case
        when modifies_noun and is_finite and pronoun is not null then antecedent
        when modifies_noun and earliest < position then earliest
        when modifies_noun then subject_position
    end as noun_position -- The noun that the word modifies as a participle or a relative clause.
from with_pronoun
