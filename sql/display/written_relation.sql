-- A relation in brackets, with `_` for an unspecified slot of its type.
create macro written_relation(relation_type, its_subtype, its_head, its_dependent, its_initial_gr) as
'(' || concat_ws(
    ' ',
    relation_type,
    case
        when regexp_matches(relation_type, '^(dependent|ta|arg|(arg_|nc|x|c)?mod|[xc]comp)$')
            then coalesce(its_subtype, '_')
    end,
    coalesce(its_head, '_'),
    case when relation_type not in ('passive', 'quote') then coalesce(its_dependent, '_') end,
    case when suffix(relation_type, 'subj') then coalesce(its_initial_gr, '_') end
) || ')'
