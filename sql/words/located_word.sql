-- Where each word in a table of both_sides lies, and in which term. One row is one head or dependent.
-- A word without a token gets one if it occurs once in its sentence. Where gold's file gives no positions,
-- that rule alone locates both sides, or a run's right and wrong relations would be located unequally often.
create macro located_word(corpus_name, sides) as table
with words as (
    select
        sentence_id,
        id,
        has_positions,
        unnest([true, false]) as is_head,
        unnest([head, dependent]) as word,
        unnest([head_spelling, dependent_spelling]) as spelling,
        unnest([head_token, dependent_token]) as token,
        unnest([head_term, dependent_term]) is not null and is_gold as is_term
    from query_table(sides)
    join (select sentence_id, has_positions from sentence where corpus = corpus_name) using (sentence_id)
),

tokens as (
    select sentence_id, form, position from token where corpus = corpus_name
),

-- A word that has no token names a term by its text or by one of its words. The outermost term counts.
term_names as (
    select sentence_id, name, arg_max({'form': form, 'sem': sem, 'last_position': last_position}, len(form)) as facts
    from (select *, unnest(string_split(form, ' ') || [form, replace(form, ' ', '_')]) as name from term)
    where corpus = corpus_name
    group by all
),

located as (
    select
        words.*,
        named.facts,
        case
            when word <> 'ellip' and token is distinct from 0 then coalesce(
                case when has_positions or is_term then token end, singles.position, named.facts.last_position
            )
        end as position
    from words
    left join single_word('tokens') as singles on words.sentence_id = singles.sentence_id and spelling = singles.form
    left join term_names as named
        on words.sentence_id = named.sentence_id
        and case when token is null and (id < 0 or is_term) then spelling end = named.name
)

select
    id, -- The relation_id, negated for the system's.
    is_head,
    located.position,
    coalesce(terms.form, facts.form, case when word = 'ellip' then word else spelling end)
        as unit, -- The text of the outermost term that holds the word, or else gold's spelling of the word.
    case when coalesce(terms.form, facts.form) is not null then coalesce(terms.sem, facts.sem, '(no class)') end
        as term_class,
    coalesce(terms.last_position, facts.last_position) as term_end -- The position of that term's last token.
from located
left join (from term_token where corpus = corpus_name) as terms
    on located.sentence_id = terms.sentence_id
    and coalesce(located.position, case when word <> 'ellip' or is_term then token end) = terms.position
