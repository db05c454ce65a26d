-- The arc that places each word in the tree, with its basic label. `arc_table` has the columns of `first_step`.
-- One row is one word that has an arc.
create macro placing_arc(arc_table) as table
with known_arcs as materialized (
    select
        node_of(ordinal, dependent_position) as node,
        node_of(ordinal, head_position) as parent,
        coalesce(basic, 'unknown') as label,
        hint,
        tag as given_tag
    from query_table(arc_table) as given
    left join basic_label on lower(given.label) = basic_label.label
    where head_position <> dependent_position and type is null and given.label <> 'ellipsis'
),

-- Some sources also give the subjects and objects that control, relative clauses and coordination imply.
-- The rules find those for every source alike, so a word keeps only the arc that places it.
contested as materialized (
    select node from known_arcs where label <> 'xsubj' group by node having count(*) > 1
),

kept_arcs as (
    from known_arcs anti join contested using (node) where label <> 'xsubj'
    union all
    select own.*
    from (from known_arcs semi join contested using (node) where label <> 'xsubj') as own
    left join known_arcs as above on own.parent = above.node
    qualify row_number() over (
        partition by own.node
        order by
            own.label <> 'conj',
            (above.label in ('rcmod', 'vmod') and above.parent = own.node) is true,
            own.label in ('nsubj', 'nsubjpass', 'dobj'),
            (above.label in ('xcomp', 'conj', 'vmod', 'pcomp')) is true,
            own.parent,
            own.label,
            own.hint
    ) = 1
)

-- A trace's antecedent may yet lose its place to a coordinator, so only its side of the controlling verb is kept.
select
    kept_arcs.* replace (
        case
            when label <> 'xcomp' or controller is null then hint
            when controller < parent then 'subject-control'
            else 'object-control'
        end as hint
    )
from kept_arcs
left join (select parent as node, max(node) as controller from known_arcs where label = 'xsubj' group by parent)
    as traces using (node)
