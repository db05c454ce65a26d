-- Penn trees as basic Stanford dependencies.
-- One row is one arc.
create macro penn_arc(corpus_name, run_name, first_ordinal, last_ordinal) as table
with every_child as materialized (
    from penn_child(corpus_name, run_name, first_ordinal, last_ordinal)
),

overt_child as (
    select
        *,
        phrase in ('S', 'SQ', 'SINV') and child in ('NP', 'EX') and not list_has_any(function_tags, ['TMP', 'ADV', 'CONJ', 'VOC', 'TPC'])
            and (is_before or phrase <> 'S') as may_be_subject,
        phrase = 'VP' and child = 'NP' and not is_before and not list_has_any(function_tags, ['TMP', 'ADV', 'CONJ', 'EXT'])
            as may_be_object,
        phrase in ('VP', 'SQ', 'SINV') and regexp_matches(child, '^(VB|MD|TO|AUX)') and is_before as is_auxiliary
    from every_child
    where trace is null
),

-- What the phrases that a word heads contain.
projection as (
    select
        ordinal,
        head_position as position,
        coalesce(
            max(dependent_position) filter (list_contains(function_tags, 'SBJ')),
            max(dependent_position) filter (may_be_subject),
            max(dependent_position) filter (phrase = 'S' and child in ('S', 'SBAR') and is_before and head_child = 'VP')
        ) as subject_position,
        max(dependent_position) filter (may_be_object) as object_position,
        max(dependent_position) filter (
            is_auxiliary and head_tag in ('VBN', 'VBD') and head_child in ('VP', 'ADJP')
            and marks_passive(child_word)
        ) as passive_position,
        bool_or(child = 'TO' and phrase = 'VP') as is_infinitive,
        bool_or(is_auxiliary and child in ('MD', 'VBZ', 'VBP', 'VBD')) as has_finite_auxiliary,
        arg_min(child_word, dependent_position) filter (phrase = 'SBAR' and child in ('IN', 'DT', 'RB')) as marker,
        min(child) filter (phrase in ('SBAR', 'SBARQ') and child like 'WH%') as wh_phrase,
        bool_or(child = 'POS') as is_possessive
    from overt_child
    group by ordinal, head_position
),

in_context as (
    select
        overt_child.*,
        own.marker,
        own.wh_phrase,
        coalesce(own.is_infinitive, false) as is_infinitive,
        coalesce(own.is_possessive, false) as is_possessive,
        own.subject_position is not null as has_subject,
        dependent_position = above.subject_position as is_subject,
        above.subject_position is null as head_lacks_subject,
        dependent_position = above.object_position as is_last_object,
        dependent_position = above.passive_position as is_passive_auxiliary,
        if(above.passive_position is null, '', 'pass') as voice,
        lag(child) over siblings as previous_child,
        lead(child) over siblings as next_child
    from overt_child
    left join projection as own on overt_child.ordinal = own.ordinal and dependent_position = own.position
    left join projection as above on overt_child.ordinal = above.ordinal and head_position = above.position
    window siblings as (partition by overt_child.ordinal, head_position order by dependent_position)
)

select
    ordinal,
    head_position,
    dependent_position,
    case
        when head_position = 0 or phrase = 'ROOT' and false then 'root'
        when child in (',', '.', ':', '``', '''''', '-LRB-', '-RRB-', 'HYPH', 'NFP') then 'punct'
        when list_contains(function_tags, 'CONJ') then 'conj'
        when child in ('CC', 'CONJP', 'DT') and is_before and child_word in ('both', 'either', 'neither', 'only') and (child <> 'DT' or phrase <> 'NP') then 'preconj'
        when child in ('CC', 'CONJP') then 'cc'
        when child = 'POS' then 'possessive'
        when child_word in ('not', 'n''t', 'never') and child in ('RB', 'ADVP') and phrase <> 'CONJP' then 'neg'
        when is_subject and child_tag = 'EX' then 'expl'
        when is_subject then if(child in ('S', 'SBAR'), 'csubj', 'nsubj') || voice
        when is_passive_auxiliary then 'auxpass'
        when is_auxiliary then if(head_child in ('ADJP', 'NP', 'UCP'), 'cop', 'aux')
        when child = 'PRT' or child = 'RP' and phrase = 'VP' then 'prt'
        when phrase in ('SBAR', 'SBARQ') and child in ('IN', 'DT') then 'mark'
        when phrase in ('SBAR', 'SBARQ') and child = 'WHNP' then if(head_lacks_subject and not is_infinitive, 'nsubj' || voice, 'dobj')
        when phrase in ('PP', 'WHPP') and is_before and child in ('JJ', 'IN', 'RB', 'VBG', 'VBN') and child_word in ('such', 'because', 'due', 'instead', 'rather') then 'mwe'
        when phrase in ('PP', 'WHPP') and not is_before and head_child not in ('PP', 'WHPP') then case
            when child in ('S', 'SBAR', 'VP', 'PP', 'ADVP') then 'pcomp'
            when child = 'PRN' then 'dep'
            else 'pobj'
        end
        when child in ('PP', 'WHPP') then 'prep'
        when phrase = 'QP' then if(child = 'CD', 'number', 'quantmod')
        when child in ('ADVP', 'WHADVP', 'RB', 'RBR', 'RBS', 'WRB') then 'advmod'
        when phrase = 'NP' then case
            when child in ('PRP$', 'WP$') or is_possessive and is_before then 'poss'
            when child = 'PDT' then 'predet'
            when child_word = 'no' and child = 'DT' then 'neg'
            when child in ('DT', 'WDT', 'WP') then 'det'
            when child in ('CD', 'QP') then 'num'
            when child in ('JJ', 'JJR', 'JJS', 'ADJP', 'WHADJP', 'VBN', 'VBG', 'VBD', 'UCP') then 'amod'
            when child = 'SBAR' then if(wh_phrase is not null or marker is null, 'rcmod', 'ccomp')
            when child in ('VP', 'S', 'RRC') then if(is_before, 'amod', 'vmod')
            when child = 'PRN' and child_tag like 'NN%' then 'appos'
            when child = 'NP' and not is_before and previous_child in (',', '-LRB-') then 'appos'
            when is_before and regexp_matches(child, '^(N|FW)') then 'nn'
            else 'dep'
        end
        when list_contains(function_tags, 'TMP') and child = 'NP' then 'tmod'
        when may_be_object then if(is_last_object, 'dobj', 'iobj')
        when child = 'SBAR' then case
            when phrase in ('VP', 'ADJP') and coalesce(marker, 'that') in ('that', 'whether') and coalesce(wh_phrase, '') <> 'WHADVP' then 'ccomp'
            else 'advcl'
        end
        when child = 'S' and phrase in ('VP', 'ADJP') then case
            when has_subject and child_tag like 'VB%' and not is_infinitive then 'ccomp'
            when previous_child = ',' then 'vmod'
            else 'xcomp'
        end
        when child in ('S', 'VP') and phrase = 'S' then case
            when not has_subject then if(is_infinitive, 'advcl', 'vmod')
            else 'parataxis'
        end
        when child = 'ADJP' and phrase = 'VP' then 'acomp'
        when phrase in ('ADJP', 'ADVP') and regexp_matches(child, '^N') then 'npadvmod'
        when phrase = 'ADJP' and child like 'JJ%' then 'amod'
        else 'dep'
    end as label,
    head_position as source_head_position, -- The head of the source arc that this arc was made from.
    dependent_position as source_dependent_position -- The dependent of the source arc that this arc was made from.
from in_context
