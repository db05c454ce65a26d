-- The Stanford arcs that each of PARC's triples suggests.
-- One row is one triple. `triple_table` holds the rows of parc_context, in parc_arc.
create macro parc_labels(triple_table) as table
with short as (
    select
        *,
        head['position'] as p,
        dependent['position'] as a,
        coalesce(head['tag'] similar to 'N.*|CD|\$', false) as is_head_noun,
        coalesce(dependent['tag'], '') as class,
        dependent['word'] as form,
        max(d) filter (role = 'part') over siblings as last_part,
        bool_or(role = 'part' and d = h + 1 and form = 'of') over siblings as has_of,
        bool_or(role = 'obj_theta') over siblings as has_two_objects
    from query_table(triple_table)
    window siblings as (partition by ordinal, h)
),

labelled as (
    select
        *,
        case
            when role = 'subj' then case when class ^@ 'VB' then 'csubj' else 'nsubj' end
            when role = 'obj' and head['tag'] = 'IN'
                then case when class similar to 'VB.?|IN' then 'pcomp' else 'pobj' end
            when role = 'obj' and has_two_objects then 'iobj'
            when role in ('obj', 'obj_theta') then 'dobj'
            when role = 'comp' then 'ccomp'
            when role = 'conj' then 'conj'
            when role = 'poss' then 'poss'
            when role = 'det_form' then 'det'
            when role = 'prt_form' then 'prt'
            when role = 'subord_form' then 'mark'
            when role = 'precoord_form' then 'preconj'
            when role = 'part' then case
                when a < p then case when is_head_noun then 'nn' else 'mwe' end
                when a > h + 1 then case when a < last_part then 'nn' when has_of then 'pobj' else 'conj' end
                else case form when 'of' then 'prep' when 'as' then 'mwe' else 'cc' end
            end
            when class = 'IN' then 'prep'
            when role = 'xcomp'
                then case when class ^@ 'VB' then 'xcomp' when class = 'JJ' then 'acomp' else 'attr' end
            when role = 'quant' and form not in ('most', 'more', 'many', 'much', 'few', 'less') and class <> 'CD'
                then 'det'
            when class = 'CD' and (is_head_noun or head['word'] like '%illion')
                then case when head['tag'] = 'CD' then 'number' else 'num' end
            when role = 'number' then 'num'
            when role = 'mod' then case when a < p then 'nn' else 'appos' end
            when form in ('and', 'but', 'or') then 'cc'
            when form in ('not', 'n''t', 'never') then 'neg'
            when class ^@ 'VB' then case
                when not is_head_noun then 'advcl'
                when a < p then 'amod'
                when is_clause then 'rcmod'
                else 'vmod'
            end
            when class similar to 'N.*|\$' and form not similar to 'when|where|why|how' then case
                when not is_head_noun then 'npadvmod'
                when a < p then case when class = '$' then 'amod' else 'nn' end
                else 'appos'
            end
            when head['tag'] = 'CD' and a < p then 'quantmod'
            when is_head_noun then 'amod'
            else 'advmod'
        end as label
    from short
)

select
    *,
    case
        when a = p and role = 'xcomp' then [(p, h, case when class = 'VBN' and a = h + 1 then 'auxpass' else 'aux' end)]
        when a = p then [(p, h, case when role = 'conj' then 'cc' else 'num' end)]
        when role = 'pcase' then []
        when case_position is not null then [(p, case_position, 'prep'), (case_position, a, 'pobj')]
        when role like 'obl%' and class <> 'IN' and a > p + 1 then [(p, p + 1, 'prep'), (p + 1, a, 'pobj')]
        when role = 'part' and label = 'pobj' then [(h + 1, a, label)]
        when role = 'part' and label = 'nn' and a > p then [(last_part, a, label)]
        when role = 'part' then [(h, a, label)]
        else [(p, a, label)]
    end::struct(head_position integer, dependent_position integer, label varchar)[] as arcs -- The suggested arcs.
from labelled
