-- A word, or part of a token, is not at the position given.
-- One row is one such word. A whole word that is nowhere in the sentence is left to word-not-in-sentence.
with misplaced as (
    select sentence_key, mention.node, mention.form, first_char, token.form as found, min(line) as line
    from checked_mention as mention
    left join checked_token as token using (sentence_key, position)
    where mention.position is not null and mention.form <> 'ellip' and mention.term_id is null
        and mention.form is distinct from case
            when first_char is null then token.form
            else token.form[first_char:last_char]
        end
        or last_char > len(token.form)
    group by all
),

occurrences as (
    select sentence_key, form, array_to_string(list(position order by position)[:5], ' or ') as positions
    from checked_token
    semi join misplaced using (sentence_key, form)
    group by sentence_key, form
)

select
    'error' as severity, corpus, run, sentence_id, file, misplaced.line,
    concat(
        node, ' is misplaced: ', coalesce('that token is "' || found || '"', 'there is no such token'), '. ',
        case
            when first_char is null then 'Change the position to ' || positions || '.'
            else 'Correct the position or characters.'
        end
    ) as message
from misplaced
join checked_sentence using (sentence_key)
left join occurrences using (sentence_key, form)
where has_tokens and (positions is not null or first_char is not null)
