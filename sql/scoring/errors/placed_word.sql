-- The words of gold's relations and of a run's, on gold's tokens. One row is one head or one dependent.
-- A gold word has a position only if its file gave one, and a system word only if it is aligned.
create macro placed_word(corpus_name, run_name) as table
with gold_words as (
    select
        sentence_id,
        relation_id,
        has_positions,
        unnest(['head', 'dependent']) as slot,
        unnest([head, dependent]) as form,
        unnest([head_position, dependent_position]) as position,
        unnest([head_term, dependent_term]) as term_id,
        unnest([head_first_char, dependent_first_char]) as first_char,
        unnest([head_last_char, dependent_last_char]) as last_char
    from relation
    join sentence using (corpus, sentence_id)
    where corpus = corpus_name
),

system_words as (
    select
        sentence_id,
        system_ordinal,
        relation_id,
        unnest(['head', 'dependent']) as slot,
        unnest([head, dependent]) as form,
        unnest([head_position, dependent_position]) as position,
        unnest([head_first_char, dependent_first_char]) as first_char,
        unnest([head_last_char, dependent_last_char]) as last_char
    from system_output
    where corpus = corpus_name and run = run_name and sentence_id is not null
)

select
    'gold' as side, -- Whose relation it is: gold or system.
    sentence_id,
    relation_id,
    slot, -- Which word of the relation it is: head or dependent.
    form,
    form as spelling, -- Gold's spelling of the word, where it is aligned, or else its own.
    case when has_positions then position end as position, -- Its place among gold's tokens.
    term_id,
    first_char,
    last_char
from gold_words
where form is not null
union all
select
    'system',
    words.sentence_id,
    relation_id,
    slot,
    words.form,
    -- A word that lies in another of gold's sentences is no word of this one.
    case when tokens.sentence_id <> words.sentence_id then null else coalesce(gold_form, words.form) end,
    case when tokens.sentence_id = words.sentence_id then gold_position end,
    null,
    coalesce(tokens.first_char, words.first_char),
    coalesce(tokens.last_char, words.last_char)
from system_words as words
left join (from system_token where corpus = corpus_name and run = run_name and gold_position is not null) as tokens
    on words.system_ordinal = tokens.system_ordinal
    and case when words.form <> 'ellip' then words.position end = tokens.position
where words.form is not null
