-- Each child of a Penn phrase, with what its label depends on: its siblings, and the phrases that its own word heads.
-- One row is one word. `child_table` holds the rows of penn_child.
create macro penn_context(child_table) as table
with penn_overt as materialized (
    from penn_overt_child(child_table)
),

projection as materialized (
    from penn_projection('penn_overt')
),

described as materialized (
    select
        penn_overt.*,
        own.marker as subordinator, -- The word, such as "that" or "because", that opens this child.
        own.wh_word as opening_wh_word, -- The head of the wh-phrase that opens this child.
        own.has_to is true as is_infinitive, -- Whether this child is an infinitive with "to".
        own.has_possessive is true as is_possessor, -- Whether this child ends in 's.
        own.subject is not null as has_own_subject, -- Whether this child has a subject.
        -- Whether this child has a subject and no tense. A finite complement is an SBAR, unless it is quoted.
        has_own_subject and child = 'S' and phrase = 'VP' and not is_before and (is_infinitive or not is_distant)
            and previous_child is distinct from '``' as is_small_clause,
        dependent_position = above.subject as is_subject, -- Whether this child is the subject.
        above.subject is null and not above.has_to as is_subject_missing, -- Whether a finite head has no subject.
        list_contains(above.objects, dependent_position) as is_object, -- Whether this child is an object.
        trace is null and (dependent_position < list_max(above.objects) or list_min(above.objects) < head_position)
            as precedes_object, -- Whether an object follows this child.
        dependent_position = above.auxiliary_position as is_last_auxiliary, -- Whether no auxiliary follows this one.
        above.open_complement, -- As in penn_projection, for the head word.
        -- The tag of this child's head word. Taggers err on verbs, whose form the tree shows.
        case
            when (own.is_verb or (child = 'VP' and own.is_verb is null)) is not true then child_tag
            when ends_with(child_word, 'ing') and child_tag not in ('VB', 'VBP') then 'VBG'
            when marks_passive(own.auxiliary) or (child = 'VP' and phrase = 'NP' and not is_infinitive) then 'VBN'
            when is_small_clause and child_tag = 'VBP' then 'VB'
            when is_small_clause and child_tag = 'VBD' then 'VBN'
            when child_tag = 'VBN' and own.auxiliary is null and has_own_subject and head_position = 0 then 'VBD'
            when regexp_matches(child_tag, '^(VB|MD)') then child_tag
            when ends_with(child_word, 'ed') then case when has_own_subject then 'VBD' else 'VBN' end
            when ends_with(child_word, 's') and own.auxiliary is null then 'VBZ'
            else 'VB'
        end as tag,
        -- Whether this child is passive. In "it's been" and "it's made one", the auxiliary is "has".
        marks_passive(own.auxiliary) and tag = 'VBN'
            and (own.auxiliary <> '''s' or (child_word <> 'been' and own.objects is null)) as is_passive
    from penn_overt
    left join projection as own on penn_overt.ordinal = own.ordinal and dependent_position = own.position
    left join projection as above on penn_overt.ordinal = above.ordinal and head_position = above.position
),

-- With no trace, a wh-phrase fills the first gap: the subject, or a place in a complement, or the object.
gap as (
    select
        wh.ordinal,
        wh.dependent_position,
        case when not wh.is_subject_missing then inner_word.dependent_position end as inner_position,
        case
            when wh.is_subject_missing then 'nsubj'
            when inner_word.child = 'PP' then 'pobj'
            when inner_word.child = 'SBAR' and not inner_word.has_own_subject then 'nsubj'
            else 'dobj'
        end as gap_label
    from described as wh
    left join described as inner_word
        on wh.ordinal = inner_word.ordinal and wh.open_complement = inner_word.dependent_position
        and inner_word.subordinator is null and inner_word.opening_wh_word is null
    where wh.phrase in ('SBAR', 'SBARQ') and wh.child = 'WHNP' and wh.is_before
)

select
    own.*,
    gap_label, -- The role of a wh-phrase that has no trace.
    above.is_passive is true as is_head_passive, -- Whether the head word is passive.
    coalesce(inner_position, own.head_position) as new_head_position -- The word that this child depends on.
from described as own
left join gap using (ordinal, dependent_position)
left join described as above on own.ordinal = above.ordinal and own.head_position = above.dependent_position
