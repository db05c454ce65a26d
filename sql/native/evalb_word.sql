-- The words of the trees that `evalb` compares. One row is one word of a corpus or a run.
-- As in EVALB, each tree's own tags say what is punctuation, and two trees whose other words differ are left out.
create macro evalb_word(corpus_name, run_name) as table
with words as materialized (
    select
        run is null as is_gold, ordinal, position, sentence_id,
        case when is_uncased(corpus_name, run_name) then lower(form) else form end as form,
        (tag not in (',', ':', '.', '``', '''''')) is not false as is_counted
    from source_word
    where corpus = corpus_name and coalesce(run = run_name, true) and sentence_id is not null
),

trees as (
    select
        is_gold, ordinal, min(sentence_id) as sentence_id, list(form order by position) filter (is_counted) as forms
    from words
    group by is_gold, ordinal
    qualify count(distinct is_gold) over (partition by min(sentence_id), forms) = 2 and forms is not null
)

select
    is_gold,
    ordinal,
    position,
    trees.sentence_id,
    forms, -- The words of its tree, punctuation aside.
    is_counted, -- Whether it is one of those.
    count_if(is_counted) over (partition by is_gold, ordinal order by position)::integer
        as counted -- How many of those there are, up to and including this word.
from words
join trees using (is_gold, ordinal)
