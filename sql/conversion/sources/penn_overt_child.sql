-- The children of Penn phrases that have words, with what their siblings and their own words show of them.
-- A wh-phrase or an extraposed phrase is back where its trace is.
-- One row is one word. `child_table` holds the rows of penn_child.
create macro penn_overt_child(child_table) as table
with placed as materialized (
    from query_table(child_table) as own
    where trace is null or trace = '*ICH*' or (
        trace = '*T*' and child = 'NP'
        and (ordinal, dependent_position) in (
            select (ordinal, dependent_position) from query_table(child_table) where child = 'WHNP'
        )
    )
    qualify row_number() over (partition by ordinal, dependent_position order by trace is null, head_position) = 1
),

-- "Last year" is an adverbial, while "two years" is an object.
dated as (
    select ordinal, head_position as dependent_position
    from placed
    where phrase = 'NP' and is_before
        and child_word in ('last', 'next', 'this', 'that', 'these', 'every', 'each', 'all', 'early', 'late')
    group by all
)

select
    placed.*,
    lag(child) over siblings as previous_child, -- The previous dependent on this side of the head word.
    coalesce(previous_child in (',', ':'), false) as is_set_off, -- Whether a comma, dash or colon comes before it.
    coalesce(lead(child) over siblings = ',', false) as is_before_comma, -- Whether a comma is the next dependent.
    -- Whether a phrase or a comma lies between the head word and this child.
    count(*) filter (not is_before and trace is null and child in ('NP', 'PP', 'ADVP', 'PRT', 'S', 'SBAR', ',', ':'))
        over (siblings rows between unbounded preceding and 1 preceding) > 0 as is_distant,
    -- Whether a function tag makes this child an adverbial.
    list_has_any(function_tags, ['TMP', 'ADV', 'EXT', 'MNR', 'LOC', 'PRP']) and not list_contains(function_tags, 'PRD')
        as is_adverbial,
    child = 'NP' and not is_adverbial and not list_has_any(function_tags, ['CONJ', 'VOC', 'TPC'])
        as is_argument, -- Whether this is a noun phrase with no function tag that rules out a subject or object.
    list_contains(function_tags, 'TMP') or (
        is_time_noun and (
            dated.ordinal is not null or child_tag = 'NNP'
            or child_word in ('yesterday', 'today', 'tomorrow', 'tonight')
        )
    ) as is_date, -- Whether this child says when.
    -- Whether this child is a word, such as "that" or "because", that opens a clause. Taggers take some for adverbs.
    phrase in ('SBAR', 'SBARQ') and is_before and (
        child in ('IN', 'DT', 'CC', 'WDT') or (child = 'WHADVP' and child_word = 'that')
        or (child = 'RB' and child_word in ('after', 'as', 'before', 'once', 'since', 'though'))
    ) as is_marker,
    -- Whether this child is an auxiliary, or the copula of a tree that an earlier release stored.
    phrase in ('VP', 'SQ', 'SINV') and is_before and head_child in ('VP', 'ADJP', 'NP', 'UCP')
        and (regexp_matches(child, '^(VB|MD|TO|AUX|POS)') or child_word = 'to') as is_auxiliary
from placed
left join dated using (ordinal, dependent_position)
window siblings as (partition by ordinal, head_position, is_before order by dependent_position)
