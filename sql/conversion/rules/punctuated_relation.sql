-- The rules' relations, with text adjuncts and quotations told apart by the punctuation around them.
-- One row is one relation.
create macro punctuated_relation(relation_table, word_table) as table
with punctuation as (
    select
        ordinal,
        list({'place': position, 'form': form} order by position) filter (not is_quote) as stops,
        min(position) filter (is_quote) as first_quote
    from (select *, form in ('"', '“', '”', '``', '''''') as is_quote from query_table(word_table))
    where is_quote or form in ('(', ')', '[', ']', ',', ';', ':', '.', '?', '!', '--', '–', '—')
    group by ordinal
),

adjuncts as (
    select
        relations.*,
        (first_quote < position_of(dependent_node)) is true as is_quoted,
        list_filter(stops, lambda stop: stop.place < position_of(dependent_node))[-1] as opener,
        list_filter(stops, lambda stop: stop.place > position_of(dependent_node))[1] as closer,
        (closer['place'] < position_of(head_node) or opener['place'] > position_of(head_node)) is true as is_set_off,
        stops is null and abs(dependent_node - head_node) > 1 as may_be_set_off -- The source omits punctuation.
    from query_table(relation_table) as relations
    left join punctuation on ordinal_of(head_node) = ordinal
    where rule in ('text-adjunct', 'reporting-clause')
),

classified as (
    select
        *,
        case
            when rule = 'reporting-clause' and not is_reported and opener['form'] in (';', ':') then 'text-adjunct'
            when rule = 'reporting-clause' then case when is_quoted then 'quotation' else rule end
            when label = 'dep' and joins_nouns and dependent_node > head_node and not (is_set_off or may_be_set_off)
                then 'close-apposition'
            when label = 'dep' and (not is_set_off or dependent_node < head_node and closer['form'] not in (')', ']'))
                then 'modifier'
            when is_set_off or may_be_set_off or label = 'parataxis' then rule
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
    case when final_rule = 'quotation' then dependent_node else head_node end,
    case when final_rule = 'quotation' then head_node else dependent_node end,
    case
        when final_rule <> 'text-adjunct' or not is_set_off then null
        when opener['form'] in ('(', '[') then 'brack'
        when opener['form'] in (':', ';') then 'colon'
        when opener['form'] = closer['form'] then 'bal'
        when opener['form'] in ('--', '–', '—') then 'dash'
        when opener['form'] = ',' then 'comma'
    end,
    null,
    arc
from classified
