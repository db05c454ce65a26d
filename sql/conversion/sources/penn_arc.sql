-- Penn trees as basic Stanford dependencies. The first condition that holds gives a child its label.
-- One row is one arc.
-- Public: conversion
create macro penn_arc(corpus_name, run_name, first_ordinal, last_ordinal) as table
with penn_children as (
    from penn_child(corpus_name, run_name, first_ordinal, last_ordinal)
)

select
    ordinal,
    head_position,
    dependent_position,
    case
        when head_position = 0 then 'root'
        when child in (',', '.', ':', '``', '''''', '-LRB-', '-RRB-', 'HYPH', 'NFP') then 'punct'
        when list_contains(function_tags, 'CONJ') then 'conj'
        when is_before and child_word in ('both', 'either', 'neither', 'only')
            and (child in ('CC', 'CONJP') or (child = 'DT' and phrase <> 'NP')) then 'preconj'
        when child in ('CC', 'CONJP') then 'cc'
        when child = 'POS' then 'possessive'
        when child_word in ('not', 'n''t', 'never') and child in ('RB', 'ADVP') then 'neg'
        when is_subject and child_tag = 'EX' then 'expl'
        when is_subject then case when child in ('S', 'SBAR') then 'csubj' else 'nsubj' end || voice_suffix
        when is_passive_auxiliary then 'auxpass'
        when is_auxiliary then case when head_child in ('ADJP', 'NP', 'UCP') then 'cop' else 'aux' end
        when child = 'PRT' or (child = 'RP' and phrase = 'VP') then 'prt'
        when child in ('INTJ', 'UH') then 'discourse'
        when phrase in ('SBAR', 'SBARQ') and child in ('IN', 'DT') then 'mark'
        when phrase in ('SBAR', 'SBARQ') and child = 'WHNP'
            then case when is_subject_missing then 'nsubj' || voice_suffix else 'dobj' end
        when phrase = 'CONJP' and child in ('IN', 'TO') and not is_before then 'mwe'
        when phrase = 'PP' and is_before and child_word in ('such', 'because', 'due', 'instead', 'rather') then 'mwe'
        when phrase = 'PP' and not is_before and child in ('NP', 'WHNP') then 'pobj'
        when phrase = 'PP' and not is_before and head_child <> 'PP' and child <> 'PRN'
            then case when child in ('S', 'SBAR', 'VP', 'PP', 'ADVP') then 'pcomp' else 'pobj' end
        when child in ('PP', 'WHPP') then 'prep'
        when phrase = 'QP' then case when child = 'CD' then 'number' else 'quantmod' end
        when child in ('ADVP', 'WHADVP', 'RB', 'RBR', 'RBS', 'WRB') then 'advmod'
        when phrase = 'NP' then case
            when child in ('PRP$', 'WP$') or (is_possessor and is_before) then 'poss'
            when child = 'PDT' then 'predet'
            when child in ('DT', 'WDT', 'WP') then case when child_word = 'no' then 'neg' else 'det' end
            when child in ('CD', 'QP') then 'num'
            when child in ('JJ', 'JJR', 'JJS', 'ADJP', 'WHADJP', 'VBN', 'VBG', 'VBD', 'UCP') then 'amod'
            when child = 'SBAR' and (subordinator is null or (subordinator = 'that' and not has_own_subject))
                then 'rcmod'
            when child = 'SBAR' then case when subordinator in ('that', 'whether') then 'ccomp' else 'advcl' end
            when child in ('VP', 'S', 'RRC') and not has_own_subject
                then case when is_before then 'amod' else 'vmod' end
            when child = 'PRN' and child_tag similar to 'NN.*|CD' then 'appos'
            when child = 'NP' and not is_before and previous_child in (',', '-LRB-') then 'appos'
            when is_before and child similar to 'N.*|FW' then 'nn'
            else 'dep'
        end
        when child = 'NP' and (is_time or list_contains(function_tags, 'TMP')) then 'tmod'
        when phrase = 'VP' and is_argument and not is_before then case when is_last_object then 'dobj' else 'iobj' end
        when child = 'SBAR' and phrase in ('VP', 'ADJP') and coalesce(subordinator, 'that') in ('that', 'whether')
            and coalesce(opening_wh_word, '') not similar to 'when.*|where.*' then 'ccomp'
        when child = 'SBAR' then 'advcl'
        when child = 'S' and phrase in ('VP', 'ADJP') then case
            when has_own_subject and not is_infinitive and child_tag ^@ 'VB' then 'ccomp'
            when previous_child = ',' or list_has_any(function_tags, ['ADV', 'PRP']) then 'vmod'
            else 'xcomp'
        end
        when child in ('S', 'VP', 'SQ', 'SBARQ') and phrase in ('S', 'SINV') then case
            when not has_own_subject then case when is_infinitive then 'advcl' else 'vmod' end
            when head_child = 'VP' and is_before then 'ccomp' -- What is quoted before "she said".
            else 'parataxis'
        end
        when child = 'VP' and phrase = 'VP' then 'xcomp'
        when child = 'ADJP' and phrase = 'VP' then 'acomp'
        when child = 'FW' and head_child = 'FW' then 'nn'
        when child similar to 'NP|NN.*' and (is_before or phrase in ('VP', 'S')) then 'npadvmod'
        when phrase = 'ADJP' and child ^@ 'JJ' then 'amod'
        when phrase = 'ADJP' and child in ('CD', 'QP') then 'number'
        when phrase = 'ADVP' and head_child = 'IN' and not is_before then 'pobj'
        else 'dep'
    end as label,
    head_position as source_head_position,
    dependent_position as source_dependent_position
from penn_context('penn_children')
