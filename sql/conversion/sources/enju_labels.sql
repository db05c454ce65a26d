-- The Stanford label that each of Enju's arcs would have, by the part that the arc plays.
-- One row is one arc of Enju's. `context_table` holds the rows of enju_context, in enju_arc.
create macro enju_labels(context_table) as table
select
    *,
    case
        when argument_kind = 'prep' then 'prep'
        when subordinator not in ('that', 'whether', 'if') then 'advcl'
        when argument_kind = 'verb' then case
            when is_argument_finite or argument_position < predicate_position then 'ccomp'
            else 'xcomp'
        end
        when argument_tag = 'RP' then 'prt'
        when argument_tag ^@ 'RB' then 'advmod'
        when argument_kind = 'adj' and argument_tag <> 'CD'
            then case when argument_role = 'ARG2' then 'acomp' else 'oprd' end
        when is_copula then 'attr'
        when argument_role = 'ARG2' and bool_or(argument_role = 'ARG3' and argument_kind = 'noun' and marker is null)
            over (partition by ordinal, predicate_position) then 'iobj'
        else 'dobj'
    end as complement_label, -- The argument's label as a dependent of the predicate.
    case
        when predicate_kind = 'prep' then 'prep'
        when predicate_word in ('not', 'n''t', 'never') then 'neg'
        when predicate_tag = 'RP' then 'prt'
        when predicate_tag in ('PRP$', 'WP$') then 'poss'
        when predicate_tag = 'PDT' then 'predet'
        when predicate_tag = 'CD' then case when argument_tag = 'CD' then 'number' else 'num' end
        when argument_tag = 'CD' and predicate_position < argument_position and predicate_kind = 'adj' then 'quantmod'
        when predicate_tag in ('RB', 'RBR', 'RBS', 'WRB') then 'advmod'
        when predicate_kind = 'det' then 'det'
        when predicate_kind = 'noun' and argument_kind = 'noun'
            then case when predicate_position < argument_position then 'nn' else 'dep' end
        when predicate_kind = 'noun' then 'npadvmod'
        when argument_kind = 'verb' then 'advmod'
        else 'amod'
    end as modifier_label, -- The predicate's label as a dependent of the argument.
    case
        when predicate_kind = 'prep' then 'prep'
        when predicate_kind = 'aux' and arg1 > predicate_position then 'advcl' -- Had we known.
        when is_mark or (predicate_kind in ('aux', 'verb') and (is_finite or predicate_tag = 'VB')) then 'parataxis'
        when argument_kind <> 'noun' then 'advcl'
        when predicate_tag = 'WRB' then 'rcmod'
        when predicate_kind = 'conj' then 'advcl'
        else 'vmod'
    end as adjunct_label, -- The label of the clause that the predicate heads or opens, as a dependent of the argument.
    case
        when predicate_word = '-' then 'dep' -- Enju takes the hyphen of a split compound for a dash.
        when argument_kind = 'verb' then 'parataxis'
        when argument_kind = 'prep' then 'prep'
        else 'appos'
    end as aside_label -- The argument's label as what a comma, dash or bracket sets off.
from query_table(context_table)
