-- What the phrases that a word heads in a Penn tree contain.
-- One row is one word that has dependents. `overt_table` holds the rows of penn_overt_child.
create macro penn_projection(overt_table) as table
select
    ordinal,
    head_position as position,
    coalesce(
        max(dependent_position) filter (list_contains(function_tags, 'SBJ')),
        max(dependent_position) filter (is_argument and phrase = 'S' and is_before and not is_date),
        case when not bool_or(child = 'WHNP')
            then max(dependent_position) filter (is_argument and phrase = 'S' and is_before) end,
        min(dependent_position) filter (is_argument and phrase in ('SQ', 'SINV') and not is_date),
        max(dependent_position) filter (
            phrase = 'S' and child in ('S', 'SBAR') and head_child = 'VP' and is_before
            and not (is_before_comma or is_adverbial)
        )
    ) as subject, -- The position of its subject.
    -- The positions of its objects. A time, or what follows a comma, is none if there is another.
    coalesce(
        list(dependent_position) filter (is_complement and not is_time_noun and not is_set_off),
        list(dependent_position) filter (is_complement and not is_date and not is_distant)
    ) as objects,
    arg_max(child_word, dependent_position) filter (is_auxiliary) as auxiliary, -- Its last auxiliary, or "to".
    max(dependent_position) filter (is_auxiliary) as auxiliary_position, -- The position of that word.
    bool_or(is_auxiliary and child_word = 'to') as has_to, -- Whether it is an infinitive with "to".
    bool_or(child = 'POS' and phrase = 'NP') as has_possessive, -- Whether it ends in 's.
    bool_or('VP' in (phrase, head_child)) and not bool_or(phrase = 'VP' and head_child in ('NP', 'ADJP', 'PP', 'S'))
        as is_verb, -- Whether it heads a verb phrase.
    -- The word that opens its clause: "so", if that is "so that".
    arg_min(child_word, dependent_position) filter (is_marker or (phrase = 'SBAR' and child_word in ('so', 'now')))
        as marker,
    min(child_word) filter (phrase = 'SBAR' and child ^@ 'WH') as wh_word, -- The wh-word that opens its clause.
    -- The position of a clause that completes it, or of a preposition that lacks an object.
    min(dependent_position) filter (
        phrase = 'VP' and not is_before
        and ((child in ('S', 'SBAR') and not is_distant) or (child = 'PP' and is_bare))
    ) as open_complement
from (
    select
        *,
        is_argument and phrase = 'VP' and not is_before as is_complement,
        (ordinal, dependent_position) not in (select (ordinal, head_position) from query_table(overt_table)) as is_bare
    from query_table(overt_table)
)
group by all
