-- Where each word of gold's relations and of a run's lies, and in which term. One row is one head or dependent.
-- A word without a position gets one if it occurs once in its sentence. Where gold's file gives no positions,
-- that rule alone places both sides, or a run's right and wrong relations would be placed unequally often.
create macro located_word(corpus_name, run_name) as table
with single_words as (
    select sentence_id, form as spelling, min(position) as only_position
    from token
    where corpus = corpus_name
    group by all
    having count(*) = 1
),

terms as (
    select
        *,
        -- The outermost of nested terms sorts first.
        {'size': first_position - last_position, 'last_position': last_position, 'form': form, 'sem': sem} as facts
    from term
    where corpus = corpus_name
),

term_tokens as (
    select sentence_id, position, min(facts) as facts
    from (select *, unnest(generate_series(first_position, last_position)) as position from terms)
    group by all
),

-- Gold names a term by its id; a system word that has no position names it by its text or by one of its words.
term_names as (
    select sentence_id, side, name, min(facts) as facts
    from (
        select sentence_id, 'gold' as side, term_id as name, facts from terms
        union all
        select sentence_id, 'system', unnest(string_split(form, ' ') || [form, replace(form, ' ', '_')]), facts
        from terms
    )
    group by all
),

words as (
    select
        words.* replace (
            case
                when words.form <> 'ellip'
                    then coalesce(case when has_positions then position end, only_position, named.facts.last_position)
            end as position
        ),
        case when words.form <> 'ellip' then words.position end as aligned_position,
        named.facts as named_term
    from placed_word(corpus_name, run_name) as words
    join (select sentence_id, has_positions from sentence where corpus = corpus_name) using (sentence_id)
    left join single_words using (sentence_id, spelling)
    left join term_names as named
        on words.sentence_id = named.sentence_id and words.side = named.side
        and case when words.side = 'gold' then term_id when position is null then spelling end = named.name
),

in_terms as (
    select words.*, coalesce(term_tokens.facts, named_term) as term
    from words
    left join term_tokens
        on words.sentence_id = term_tokens.sentence_id
        and coalesce(words.position, aligned_position) = term_tokens.position
)

select
    side,
    sentence_id,
    relation_id,
    slot,
    coalesce(spelling, form) as spelling,
    position,
    term.form as term_form, -- The text of the outermost term that holds the word.
    term.sem as sem,
    term.last_position as term_end -- The position of that term's last token.
from in_terms
