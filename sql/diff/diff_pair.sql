-- Which sentence of a new corpus is which sentence of an old one. One row is one pair.
-- Those that neither id nor content pairs go by order: they must lie equally far from the nearest pair before or after
-- them, and share half of their words. With no text to go by, it is enough that both distances agree.
create macro diff_pair(old_corpus, new_corpus) as table
with sentences as materialized (
    from diff_sentence(old_corpus, new_corpus)
),

anchors as materialized (
    from diff_anchor(old_corpus, new_corpus)
),

olds as (from sentences where corpus = old_corpus),

news as (from sentences where corpus = new_corpus),

shifts as (
    select
        olds.*,
        coalesce(last_value(new_ordinal - ordinal ignore nulls) over (order by ordinal), 0) as shift_before,
        coalesce(
            last_value(new_ordinal - ordinal ignore nulls) over (order by ordinal desc),
            (select count(*) from news) - (select count(*) from olds)
        ) as shift_after
    from olds
    left join anchors on ordinal = old_ordinal
    qualify new_ordinal is null
),

candidates as (
    select
        guess.ordinal as old_ordinal,
        news.ordinal as new_ordinal,
        (guess.content = news.content) is true as is_same,
        len(list_intersect(guess.words, news.words)) / greatest(len(guess.words), len(news.words), 1) as likeness
    from (select *, ordinal + unnest(list_distinct([shift_before, shift_after])) as target from shifts) as guess
    join news on target = news.ordinal
    anti join anchors on news.ordinal = anchors.new_ordinal
    where is_same or likeness >= 0.5
        or shift_before = shift_after and (guess.text is null or news.text is null)
    qualify row_number() over (partition by guess.ordinal order by is_same desc, likeness desc, news.ordinal) = 1
        and row_number() over (partition by news.ordinal order by is_same desc, likeness desc, guess.ordinal) = 1
),

in_place as (
    from anchors
    union all
    select old_ordinal, new_ordinal, 'order' from candidates where is_same
),

-- A text that occurs twice is no anchor, and may have moved. Such leftovers pair first with first.
leftovers as (
    select corpus, ordinal, content, row_number() over (partition by corpus, content order by ordinal) as turn
    from sentences
    anti join (
        select unnest([old_corpus, new_corpus]) as corpus, unnest([old_ordinal, new_ordinal]) as ordinal from in_place
    ) using (corpus, ordinal)
    where content <> ''
),

moved as (
    select old.ordinal as old_ordinal, new.ordinal as new_ordinal, 'content'
    from leftovers as old
    join leftovers as new using (content, turn)
    where old.corpus = old_corpus and new.corpus = new_corpus
)

from in_place
union all
from moved
union all
select old_ordinal, new_ordinal, 'order'
from candidates
anti join moved using (old_ordinal)
anti join moved as taken using (new_ordinal)
where not is_same
