-- The relation that each arc of the finished tree becomes. One row is one relation.
create macro arc_relation(described_table) as table
with arc_facts as materialized (
    from word_fact(described_table)
),

ruled as materialized (
    select
        rule,
        parent,
        case head_role
            when 'head' then parent
            when 'word' then node
            when 'subject' then head_subject
            when 'semicolon' then case when node > parent then opener_node else closer_node end
            -- An interruption belongs to the phrase before it.
            when 'host' then case
                when node > parent then parent
                when node > head_subject then case when head_subject = head_that then grandparent else head_subject end
                when node > opening_object and opening_object > node - 4 then opening_object
                else parent
            end
        end as head_node,
        case dependent_role when 'word' then node when 'head' then parent when 'antecedent' then grandparent end
            as dependent_node,
        case
            when has_to then 'to'
            when that is not null and (label = 'rcmod' or that not in (coalesce(subject, 0), coalesce(object, 0)))
                then 'that'
        end as marker,
        case
            when opener in ('(', '[') then 'brack'
            when opener in (':', ';') then 'colon'
            when coalesce(opener, '') = '' then null
            when opener = closer then 'bal'
            when closer is null and not (opener = ',' and label = 'appos') then 'end'
            when opener = ',' then 'comma'
            when opener in ('--', '–', '—') then 'dash'
        end as punctuation, -- The subtype of a text adjunct.
        case
            when rule not in ('subject', 'relative-subject') then null
            when is_head_passive then 'obj'
            when node > parent and '<be>' not in head_classes then 'inv'
        end as initial_gr
    from ruled_arc('arc_facts')
)

select * exclude (parent) from ruled where rule <> 'semicolon'
union all by name
-- The first semicolon joins all the clauses of a row.
select rule, min(head_node) as head_node, unnest([parent] || list(dependent_node)) as dependent_node
from ruled
where rule = 'semicolon'
group by rule, parent
