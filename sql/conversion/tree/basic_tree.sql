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
),

-- Some sources also give the subjects and objects that control, relative clauses and coordination imply.
-- The rules find those for every source alike, so a word keeps only the arc that places it.
rival_arcs as (
    select node, parent, label, arc
    from known_arcs
    where node in (select node from known_arcs group by node having count(*) > 1)
),

placing_arcs as (
    select
        rival_arcs.node,
        arg_min(rival_arcs.parent, (
            rival_arcs.label in ('nsubj', 'nsubjpass', 'dobj'),
            coalesce(above.label in ('rcmod', 'vmod') and above.parent = rival_arcs.node, false),
            coalesce(above.label in ('xcomp', 'conj', 'vmod', 'pcomp'), false),
            rival_arcs.parent
        )) as placing_parent
    from rival_arcs
    left join known_arcs as above on rival_arcs.parent = above.node
    group by all
),

-- Where there are no tags, a word's dependents show whether it is a verb.
clause_heads as (
    select parent as node, not bool_or(label = 'cop') as is_verb
    from known_arcs
    where label in ('nsubj', 'nsubjpass', 'dobj', 'aux', 'auxpass', 'cop')
    group by parent
)

select
    known_arcs.node, -- The word, as node_of numbers it.
    parent, -- Its head, numbered likewise.
    case
        when label = 'mark' and words.word = 'to' and tag is distinct from 'IN' then 'aux'
        when label = 'dep' and regexp_full_match(words.word, '[][(){},;:.-]+') then 'punct'
        else label
    end as label,
    arc, -- The source arc that placed the word: its head's position * 10000 + its dependent's.
    words.word,
    case
        when tag is not null then upper(tag)
        when coalesce(
            universal_tag in ('VERB', 'AUX'), is_verb, label in ('vmod', 'advcl', 'xcomp', 'pcomp') or class = 'be'
        ) and class is distinct from 'quantifier' and not (label = 'pcomp' and length(words.word) < 5)
            then case
                when contains(features, 'VerbForm=Fin') then 'VBZ'
                when ends_with(words.word, 'ing') then 'VBG'
                when contains(features, 'VerbForm=Part') or regexp_matches(words.word, '(ed|en|wn|nd)$') then 'VBN'
                else 'VB'
            end
        when universal_tag = 'PROPN' then 'NNP'
        when universal_tag = 'NUM' or label in ('num', 'number') or regexp_full_match(words.word, '[0-9.,]+') then 'CD'
        when universal_tag = 'ADJ' or label in ('amod', 'acomp') then 'JJ'
        when universal_tag = 'ADV' or label = 'advmod' then 'RB'
        when universal_tag = 'ADP' or label in ('prep', 'mark') then 'IN'
        when universal_tag is null and not is_verb
            and regexp_matches(words.word, '(ble|al|ant|ent|ive|ic|ous|ar|ary|ful)$') then 'JJ'
        else 'NN'
    end as tag,
    coalesce(class, '') as class
from known_arcs
join (select *, node_of(ordinal, position) as node, lower(form) as word from query_table(word_table)) as words
    on known_arcs.node = words.node
left join word_class on words.word = word_class.word
left join clause_heads on known_arcs.node = clause_heads.node
left join placing_arcs on known_arcs.node = placing_arcs.node
where parent = coalesce(placing_parent, parent)
