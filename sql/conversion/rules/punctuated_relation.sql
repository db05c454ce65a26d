-- The rules' relations, with text adjuncts and quotations told apart by the punctuation around them.
-- One row is one relation.
create macro punctuated_relation(relation_table, word_table) as table
with punctuation as (
    select ordinal, list((position, form) order by position) as marks
    from query_table(word_table)
    where regexp_full_match(form, '[][(){},;:.?!"“”–—]|--|``|''''')
    group by ordinal
),

adjuncts as (
    select
        relations.*,
        marks is null as is_unpunctuated,
        list_filter(marks, lambda mark: mark[2] not in ('"', '“', '”', '``', '''''')) as stops,
        len(stops) < len(marks) as has_quotes,
        list_filter(stops, lambda mark: mark[1] < position_of(dependent_node))[-1] as opener,
        list_filter(stops, lambda mark: mark[1] > position_of(dependent_node))[1][2] as closer,
        coalesce(dependent_node < head_node or opener[1] > position_of(head_node), false) as is_set_off
    from query_table(relation_table) as relations
    left join punctuation on ordinal_of(head_node) = ordinal
    where rule in ('text-adjunct', 'reporting-clause')
),

classified as (
    select
        *,
        case
            when rule = 'reporting-clause' then if(has_quotes, 'quotation', rule)
            when label = 'dep' and (dependent_node < head_node and closer not in (')', ']') or not is_set_off)
                then 'modifier'
            when is_set_off or label = 'parataxis' or (is_unpunctuated and abs(dependent_node - head_node) > 1) then rule
            when label = 'appos' then 'close-apposition'
            else 'modifier'
        end as final_rule
    from adjuncts
)

select rule, head_node, dependent_node, marker, initial_gr, arc
from query_table(relation_table)
where rule not in ('text-adjunct', 'reporting-clause')
union all
select
    final_rule,
    if(final_rule = 'quotation', dependent_node, head_node),
    if(final_rule = 'quotation', head_node, dependent_node),
    case
        when final_rule <> 'text-adjunct' or not is_set_off then null
        when opener[2] in ('(', '[', '{') then 'brack'
        when opener[2] in (':', ';') then 'colon'
        when opener[2] = closer then 'bal'
        when opener[2] in ('--', '–', '—') then 'dash'
        when opener[2] = ',' then 'comma'
    end,
    null,
    arc
from classified
