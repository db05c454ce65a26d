-- The rows of source_word, with what the lexicon says of each. One row is one word.
create macro classed_word(word_table) as table
with entries as (
    select word, string_agg('<' || class || '>', '') as listed_classes from word_class group by word
)

select
    words.*,
    node_of(ordinal, position) as node, -- The word, as node_of numbers it.
    replace(lower(form), ' ', chr(160)) as word, -- Word lists are split at spaces, so a word's own do not break.
    case
        when listed_classes is not null then listed_classes
        when regexp_full_match(form, '(19|20)[0-9][0-9]s?') then '<year>'
        when regexp_full_match(form, '[0-9]+/[0-9]+') then '<scale>' -- "10 1/2" is grouped as "10 million" is.
        else ''
    end as classes -- The word's classes in the lexicon.
from query_table(word_table) as words
left join entries on lower(form) = entries.word
