-- The Stanford label of each child of a Penn phrase: that of the first condition which holds.
-- One row is one word. `context_table` holds the rows of penn_context.
create macro penn_labels(context_table) as table
select
    *,
    case
        when head_position = 0 then 'root'
        when child in (',', '.', ':', '``', '''''', '-LRB-', '-RRB-', 'HYPH', 'NFP') then 'punct'
        when list_contains(function_tags, 'CONJ') then 'conj'
        when is_before and child_word in ('both', 'either', 'neither', 'only')
            and (child in ('CC', 'CONJP') or (child = 'DT' and phrase <> 'NP')) then 'preconj'
        when is_marker then 'mark'
        when (child in ('CC', 'CONJP') or (phrase = 'S' and child_word = 'but')) and phrase <> 'CONJP' then 'cc'
        when is_auxiliary then case
            when is_last_auxiliary and is_head_passive then 'auxpass'
            when head_child = 'VP' then 'aux'
            else 'cop'
        end
        when child = 'POS' then 'possessive'
        when child_word in ('not', 'n''t', 'never') and child in ('RB', 'ADVP') then 'neg'
        when is_subject and child_tag = 'EX' then 'expl'
        when is_subject and child in ('S', 'SBAR') then 'csubj'
        when is_subject or gap_label = 'nsubj' then case when is_head_passive then 'nsubjpass' else 'nsubj' end
        when gap_label is not null then gap_label
        when child = 'PRT' or (child = 'RP' and phrase = 'VP') then 'prt'
        when child in ('INTJ', 'UH') then 'discourse'
        when list_contains(function_tags, 'VOC') then 'vocative'
        when phrase = 'CONJP' and child in ('IN', 'TO') and not is_before then 'mwe'
        when phrase = 'PP' and is_before and child_word in ('such', 'because', 'due', 'instead', 'rather') then 'mwe'
        when phrase = 'PP' and not is_before and child in ('NP', 'WHNP') and previous_child is distinct from 'NP'
            then 'pobj'
        when phrase = 'PP' and not is_before and head_child <> 'PP' and child <> 'PRN' and not is_distant
            then case when child in ('S', 'SBAR', 'VP', 'PP', 'ADVP') then 'pcomp' else 'pobj' end
        when child in ('PP', 'WHPP') then case
            when list_has_any(function_tags, ['CLR', 'DTV', 'PUT']) then 'argprep'
            when list_has_any(function_tags, ['TMP', 'MNR', 'PRP']) then 'modprep'
            else 'prep'
        end
        when phrase = 'QP' and child = 'CD' then case when head_tag = 'CD' then 'number' else 'num' end
        when phrase = 'QP' then 'quantmod'
        when child in ('ADVP', 'WHADVP', 'RB', 'RBR', 'RBS', 'WRB') then 'advmod'
        when child = 'PRN' and has_own_subject then 'parataxis'
        when phrase = 'NP' then case
            when child in ('PRP$', 'WP$') or (is_possessor and is_before) then 'poss'
            when child = 'PDT' then 'predet'
            when child in ('DT', 'WDT', 'WP') then case when child_word = 'no' then 'neg' else 'det' end
            when child in ('CD', 'QP') then 'num'
            when child in ('JJ', 'JJR', 'JJS', 'ADJP', 'WHADJP', 'JJP', 'VBN', 'VBG', 'VBD', 'UCP') then 'amod'
            -- A relative clause follows a whole noun phrase, and a complement the bare noun.
            when child = 'SBAR' and subordinator is null and (head_child = 'NP' or not has_own_subject) then 'rcmod'
            when child = 'SBAR' and (opening_wh_word is not null or (subordinator = 'that' and not has_own_subject))
                then 'rcmod'
            when child = 'SBAR' and coalesce(subordinator, 'that') in ('that', 'whether') then 'ccomp'
            when child = 'SBAR' then 'advcl'
            when child in ('VP', 'S', 'RRC') and not has_own_subject
                then case when is_before then 'amod' else 'vmod' end
            when is_before and child not in ('PRN', 'LST')
                then case when child = 'NP' and child_tag ^@ 'JJ' then 'amod' else 'nn' end
            when child = 'PRN' and child_tag similar to 'NN.*|CD' then 'appos'
            when child ^@ 'N' and previous_child in (',', '-LRB-') then 'appos'
            when child = 'NP' and is_date then 'tmod'
            else 'dep'
        end
        when is_object then case when is_copula then 'attr' when precedes_object then 'iobj' else 'dobj' end
        when child = 'NP' and phrase = 'SQ' and is_argument and not is_date then 'attr'
        when child = 'NP' and (is_date or is_time_noun) and phrase in ('VP', 'S', 'SINV', 'SQ') then 'tmod'
        when child = 'SBAR' and is_infinitive and coalesce(subordinator, opening_wh_word) is null and not is_adverbial
            then 'xcomp'
        when child = 'SBAR' and phrase in ('VP', 'ADJP') and not is_before and not is_adverbial
            and coalesce(opening_wh_word, '') not similar to 'when.*|where.*'
            and (is_distant and opening_wh_word in ('which', 'that', 'who', 'whom')) is not true
            and coalesce(subordinator, 'that') in ('that', 'whether') then 'ccomp'
        when child = 'SBAR' then 'advcl'
        when child = 'S' and phrase in ('VP', 'ADJP') then case
            when list_contains(function_tags, 'PRP') then 'purpcl'
            when is_adverbial then 'advcl'
            when is_small_clause then 'xcomp'
            when has_own_subject then 'ccomp'
            when previous_child = ',' or (is_distant and not is_infinitive) then 'advcl'
            else 'xcomp'
        end
        when child in ('S', 'VP', 'SQ', 'SBARQ', 'SINV') and phrase in ('S', 'SINV') then case
            when is_adverbial then 'advcl'
            when child in ('S', 'VP') and not has_own_subject and (tag <> 'VB' or is_infinitive) then 'advcl'
            when head_child = 'VP' and (is_before or phrase = 'SINV') then 'ccomp' -- What "she said".
            else 'parataxis'
        end
        when child in ('SQ', 'SBARQ', 'SINV') and phrase = 'VP' then 'ccomp'
        when child = 'VP' and phrase = 'VP' then 'xcomp'
        when child in ('ADJP', 'UCP', 'JJ') and phrase in ('VP', 'SQ') and not is_before
            then case when (previous_child = ',' and not is_copula) or is_adverbial then 'advmod' else 'acomp' end
        when child = 'FW' and head_child = 'FW' then 'nn'
        when phrase = 'ADVP' and head_child = 'IN' and not is_before and child <> 'PRN' then 'pobj'
        when child = 'NP' and is_set_off and not is_before then 'dep'
        when child similar to 'NP|NML|NN.*' then 'npadvmod'
        when phrase = 'ADJP' and child ^@ 'JJ' then 'amod'
        when phrase = 'ADJP' and child in ('CD', 'QP') then 'num'
        else 'dep'
    end as label -- The child's label as a dependent.
from query_table(context_table)
