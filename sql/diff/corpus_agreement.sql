-- How far two annotations agree, over the sentences that both have. One row is relations, terms, or whole sentences.
-- Items count as written, passives included, and neither corpus is gold: the figures are the same either way round.
-- Public: diff
create macro corpus_agreement(old_corpus, new_corpus, pairs := null) as table
with matches as materialized (
    from diff_match(old_corpus, new_corpus, pairs)
    where kind <> 'sentence' or change in ('kept', 'edited')
),

compared as (
    select kind, change from matches where kind in ('relation', 'term')
    union all
    select
        'sentence',
        case
            when bool_and(change = 'kept') then 'kept'
            when bool_and(change in ('kept', 'relabelled')) then 'relabelled'
            else 'edited'
        end
    from matches
    where kind <> 'note'
    group by sentence_order
)

select
    kind,
    count(*) filter (change <> 'added') as in_old, -- How many the old corpus has.
    count(*) filter (change <> 'removed') as in_new, -- How many the new corpus has.
    count(*) filter (change = 'kept') as agreed, -- How many are the same in both. For a sentence, its notes aside.
    percentage(2 * agreed, in_old + in_new) as agreement, -- Twice agreed over in_old plus in_new, in percent: F1.
    percentage(2 * count(*) filter (change in ('kept', 'relabelled')), in_old + in_new)
        as unlabelled_agreement -- The same, if a change of label alone counts as agreeing.
from compared
group by kind
order by kind = 'sentence', kind
