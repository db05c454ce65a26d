-- Each child of a Penn phrase, with what its label depends on: its siblings, and the phrases that its own word heads.
-- One row is one child other than a head child. `child_table` holds the rows of penn_child.
create macro penn_context(child_table) as table
with overt as materialized (
    select
        *,
        lag(child) over siblings as previous_child, -- The category of the head word's previous dependent.
        coalesce(lead(child) over siblings = ',', false) as is_before_comma, -- Whether a comma is the next dependent.
        child = 'NP' and not list_has_any(function_tags, ['TMP', 'ADV', 'EXT', 'CONJ', 'VOC', 'TPC'])
            as is_argument, -- Whether this is a noun phrase with no function tag that rules out a subject or object.
        phrase in ('VP', 'SQ', 'SINV') and regexp_matches(child, '^(VB|MD|TO|AUX)') and is_before
            as is_auxiliary -- Whether this child is an auxiliary or a copula.
    from query_table(child_table)
    where trace is null
    window siblings as (partition by ordinal, head_position order by dependent_position)
),

projection as materialized (
    select
        ordinal,
        head_position as position,
        coalesce(
            max(dependent_position) filter (list_contains(function_tags, 'SBJ')),
            max(dependent_position) filter (is_argument and phrase = 'S' and is_before),
            min(dependent_position) filter (is_argument and phrase in ('SQ', 'SINV')),
            max(dependent_position) filter (
                phrase = 'S' and child in ('S', 'SBAR') and head_child = 'VP' and is_before and not is_before_comma
            )
        ) as subject,
        max(dependent_position) filter (is_argument and phrase = 'VP' and not is_before and not is_time) as object,
        max(dependent_position) filter (
            is_auxiliary and head_tag in ('VBN', 'VBD') and head_child in ('VP', 'ADJP') and marks_passive(child_word)
        ) as passive_auxiliary,
        bool_or(child_tag = 'EX') as has_there,
        bool_or(child = 'TO' and phrase = 'VP') as has_to,
        bool_or(child = 'POS') as has_possessive,
        arg_min(child_word, dependent_position) filter (phrase = 'SBAR' and child in ('IN', 'DT')) as marker,
        min(child_word) filter (phrase = 'SBAR' and child ^@ 'WH') as wh_word
    from overt
    group by all
)

select
    overt.*,
    own.marker as subordinator, -- The word, such as "that" or "because", that opens this child.
    own.wh_word as opening_wh_word, -- The head of the wh-phrase that opens this child.
    own.has_to is true as is_infinitive, -- Whether this child is an infinitive with "to".
    own.has_possessive is true as is_possessor, -- Whether this child ends in 's.
    own.subject is not null as has_own_subject, -- Whether this child has a subject.
    dependent_position = above.subject or (dependent_position = above.object and above.has_there)
        as is_subject, -- Whether this child is the subject, or is what "there is" introduces.
    above.subject is null and not above.has_to as is_subject_missing, -- Whether the head is finite and has no subject.
    dependent_position = above.object as is_last_object, -- Whether this child is the verb's last object.
    dependent_position = above.passive_auxiliary as is_passive_auxiliary, -- Whether this child marks a passive.
    case when above.passive_auxiliary is null then '' else 'pass' end as voice_suffix -- "pass" if the head is passive.
from overt
left join projection as own on overt.ordinal = own.ordinal and dependent_position = own.position
left join projection as above on overt.ordinal = above.ordinal and head_position = above.position
