-- The relation that each arc of the finished tree becomes. One row is one relation.
create macro arc_relation(described_table) as table
with arc_facts as materialized (
    from word_fact(described_table)
),

ruled as materialized (
    select
        rule,
        node,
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
            when opener = '' or opener is null then null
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

-- A semicolon joins the clauses on both sides of it, and the first joins all of a longer row.
select
    * exclude (node, parent) replace (
        min(head_node) over (partition by parent) as head_node
    )
from ruled
where rule = 'semicolon'
union all by name
select rule, min(head_node) as head_node, parent as dependent_node from ruled where rule = 'semicolon' group by all
union all by name
select * exclude (node, parent) from ruled where rule <> 'semicolon'
