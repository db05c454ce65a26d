-- The few relations of a corpus and a run that affect how the others of their sentence are scored.
-- One row is one relation. `sides` names a table of both_sides.
create macro remarkable_relation(sides) as table
select
    sentence_id, system_ordinal, id, type, head, head_position, is_misnumbered,
    dependent <> dependent_spelling or dependent = 'ellip' or dependent_term is not null
    or dependent <> last_token_of(dependent) as is_inexact, -- Whether its dependent may match one spelt otherwise.
    case
        when head_token = dependent_token and case
            when is_gold then coalesce(head_first_char, dependent_first_char) is not null
            else head_position <> dependent_position
        end then head_token
    end as inner_token -- The token, if the relation is between two parts of one.
from query_table(sides)
where is_misnumbered or is_inexact or inner_token is not null or type = 'passive'
