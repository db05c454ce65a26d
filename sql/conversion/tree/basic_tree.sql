-- The intermediate form: each word with its one head, its basic label and a Penn tag, guessed if the file has none.
-- One row is one word that has an arc. `arc_table` holds the rows of a first step, `word_table` those of source_word.
create macro basic_tree(arc_table, word_table) as table
with known_arcs as materialized (
    select
        node_of(ordinal, dependent_position) as node,
        node_of(ordinal, head_position) as parent,
        coalesce(basic, 'unknown') as label,
        node_of(source_head_position, source_dependent_position) as arc
    from query_table(arc_table) as given
    left join basic_label on lower(given.label) = basic_label.label
    where head_position <> dependent_position
),

-- Some sources also give the subjects and objects that control, relative clauses and coordination imply.
-- The rules find those for every source alike, so a word keeps only the arc that places it.
contested as materialized (
    select node from known_arcs group by node having count(*) > 1
),

placing_arcs as (
    from known_arcs anti join contested using (node)
    union all
    select own.*
    from (from known_arcs semi join contested using (node)) as own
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
            own.arc
    ) = 1
),

-- Where there are no tags, a word's dependents show what it is, and a verb's conjuncts are verbs.
clause_heads as materialized (
    select
        parent as node,
        case
            when bool_or(label in ('det', 'poss', 'nn', 'amod')) then 'noun'
            when bool_or(label = 'cop') then 'adjective'
            when bool_or(label = 'auxpass') then 'passive'
            else 'verb'
        end as role
    from known_arcs
    where label in ('nsubj', 'nsubjpass', 'dobj', 'aux', 'auxpass', 'cop', 'det', 'poss', 'nn', 'amod')
        and exists (from query_table(word_table) where tag is null)
    group by parent
)

select
    placing_arcs.node, -- The word, as node_of numbers it.
    parent, -- Its head, numbered likewise.
    case
        when label = 'mark' and words.word = 'to' and tag is distinct from 'IN' then 'aux'
        when class = 'punctuation' and label not in ('cc', 'prep', 'unknown')
            and placing_arcs.node not in (select parent from known_arcs) then 'punct'
        else label
    end as label,
    arc, -- The source arc that placed the word: its head's position * 10000 + its dependent's.
    words.word,
    coalesce(upper(tag), guessed_tag(
        words.word, class, label, universal_tag, features, coalesce(own.role, first_conjunct.role)
    )) as tag,
    coalesce(class, case when regexp_full_match(words.word, '(19|20)[0-9][0-9]s?') then 'year' else '' end) as class
from placing_arcs
join (select *, node_of(ordinal, position) as node, lower(form) as word from query_table(word_table)) as words
    using (node)
left join word_class on words.word = word_class.word
left join clause_heads as own on placing_arcs.node = own.node
left join clause_heads as first_conjunct on case when label = 'conj' then parent end = first_conjunct.node
