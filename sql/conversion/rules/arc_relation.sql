-- The relation that each arc of the finished tree becomes. One row is one arc; its rule is NULL if none applies.
create macro arc_relation(word_table) as table
with ruled as (
    select
        own.*,
        above.parent as grandparent,
        above.is_passive as is_head_passive,
        above.class as head_class,
        if(above.last_coordinator > above.first_conjunct, above.last_coordinator, null) as inner_coordinator,
        above.label = 'rcmod' and own.node = above.that as is_relative_that,
        own.node > above.node and selects_preposition(
            above.tag, above.class, own.word, own.node <= above.first_preposition, own.has_time_object
        ) as is_selected,
        -- "We expect cells to grow" and "we find them alive" have an object and an open complement.
        own.label in ('ccomp', 'xcomp') and own.subject > above.node and above.object is null
            and above.tag ^@ 'VB' and (own.has_to or not (own.tag ^@ 'V' or own.tag in ('S', 'MD') or own.has_auxiliary))
            and own.complement is null and not own.has_wh_word as is_small_clause,
        case
            when own.label in ('nsubj', 'nsubjpass', 'expl') then case
                when is_relative_that then 'relative-subject'
                when own.node > above.node and above.subject < above.node then 'predicate'
                else 'subject'
            end
            when own.label in ('csubj', 'csubjpass') then case
                when own.node <> above.subject then if(own.is_clause, 'clausal-complement', 'open-complement')
                when own.is_clause or own.complement = 'clause' then 'clausal-subject'
                else 'predicative-subject'
            end
            when own.label in ('aux', 'auxpass', 'cop') then if(own.word = 'to', null, 'auxiliary')
            when own.label = 'pobj' then 'preposition-object'
            when own.label = 'conj' then if(above.is_coordinator, 'conjunct', 'text-adjunct')
            when own.label = 'cc' then if(own.node > above.first_conjunct, 'conjunct', 'opening-coordinator')
            when own.label = 'pcomp' or (own.label = 'prep' and above.label = 'prep' and not above.has_noun_object
                and above.complement is null and not above.is_coordinator) then case
                when own.is_clause then 'clausal-complement'
                when own.has_noun_object or own.tag in ('IN', 'TO') then 'inner-preposition'
                else 'open-complement'
            end
            when own.label in ('prep', 'advcl', 'vmod') and own.complement is not null then case
                when own.complement = 'clause' then if(own.word = 'for' and above.tag ^@ 'JJ', 'clausal-complement', 'clausal-modifier')
                when is_selected or (own.word in ('from', 'of', 'about', 'as', 'in', 'on', 'to', 'at') and own.node = own.parent + 1
                    and not above.tag ^@ 'N') then 'argument-gerund'
                else 'open-modifier'
            end
            when own.label = 'prep' or own.has_noun_object and own.label in ('iobj', 'advcl', 'vmod') then case
                when own.tag ^@ 'VB' then 'open-modifier'
                when above.class = 'be' and above.predicate is null and own.node = above.first_preposition
                    then 'predicate'
                when own.has_preposition and not own.has_noun_object
                    then if(is_selected and own.word <> 'as', 'argument-double-preposition', 'modifier-double-preposition')
                when is_selected or own.label = 'iobj' then 'argument-preposition'
                else 'modifier-preposition'
            end
            when own.label in ('dobj', 'iobj') then case
                when is_relative_that then 'relative-object'
                when above.class in ('be', 'linking') then 'predicate'
                when own.node > above.object or above.is_passive then 'second-object'
                else 'object'
            end
            when own.label = 'oprd' and own.tag ^@ 'N' then 'second-object'
            when own.label in ('attr', 'acomp', 'oprd') then if(own.is_clause, 'clausal-complement', 'predicate')
            when own.label = 'ccomp' and own.node < above.subject and own.node < above.node
                or own.label = 'ccomp' and own.node < above.node and above.class = 'speech' then 'reporting-clause'
            when own.label in ('xcomp', 'ccomp') then case
                when (own.is_clause and not coalesce(is_small_clause, false)) or own.complement = 'clause'
                    then 'clausal-complement'
                else 'open-complement'
            end
            when own.label = 'vmod' and own.is_clause and own.that is not null then 'clausal-complement'
            when own.label in ('advcl', 'vmod') then if(own.is_clause, 'clausal-modifier', 'open-modifier')
            when own.label = 'rcmod' then if(own.has_to and not own.is_clause, 'open-modifier', 'relative-clause')
            when own.label in ('appos', 'parataxis', 'dep') then 'text-adjunct'
            when own.label = 'predet' or (own.label = 'det' and own.word in ('all', 'both', 'half')) then 'partitive'
            when own.label = 'det' or (own.label = 'neg' and own.word = 'no') then 'determiner'
            when own.label = 'poss' then if(own.class = 'possessive', 'determiner', 'possessor')
            when own.label = 'num' and own.word = 'one' and above.class <> 'currency' then 'determiner'
            when own.label in ('num', 'number') or (own.label = 'amod' and own.class = 'ordinal') then 'number'
            when own.label = 'prt' then 'particle'
            when own.label = 'discourse' then 'interjection'
            when own.label = 'vocative' then 'vocative'
            when own.label = 'mark' and own.word = 'that' or own.label in ('possessive', 'root', 'unknown') then null
            else 'modifier'
        end as rule
    from query_table(word_table) as own
    join query_table(word_table) as above on own.parent = above.node
)

select
    rule,
    case
        when rule in ('opening-coordinator', 'reporting-clause') then node
        -- "A and B or C" has one coordination inside the other.
        when label = 'conj' and node < parent then coalesce(inner_coordinator, parent)
        else parent
    end as head_node,
    case
        when rule in ('relative-subject', 'relative-object') then grandparent
        when rule in ('opening-coordinator', 'reporting-clause') then parent
        else node
    end as dependent_node,
    case when has_to then 'to' when that is not null and (label = 'rcmod' or that <> subject and that is distinct from object) then 'that' end as marker,
    case
        when rule not in ('subject', 'relative-subject') then null
        when is_head_passive then 'obj'
        when node > parent and head_class <> 'be' then 'inv'
    end as initial_gr,
    label,
    arc
from ruled
where rule is not null
union all
select 'raised-object', parent, subject, null, null, label, arc from ruled where is_small_clause
