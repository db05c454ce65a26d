-- How far two annotations agree, over the sentences that both have. One row is relations, terms, or whole sentences.
-- Items count as written, passives included, and neither corpus is gold: the figures are the same either way round.
-- Public: diff
create macro corpus_agreement(old_corpus, new_corpus, pairs := null, left_out := null) as table
with matches as materialized (
    from diff_match(old_corpus, new_corpus, pairs, left_out)
    where kind <> 'sentence' or change in ('kept', 'edited')
),

compared as materialized (
    select kind, sentence_order, change from matches where kind in ('relation', 'term')
    union all
    select
        'sentence',
        sentence_order,
        case
            when bool_and(change = 'kept') then 'kept'
            when bool_and(change in ('kept', 'relabelled')) then 'relabelled'
            else 'edited'
        end
    from matches
    where kind <> 'note'
    group by sentence_order
),

agreed_by_sentence as materialized (
    select
        kind as series,
        row_number() over (partition by kind order by sentence_order) - 1 as unit,
        count_if(change = 'kept')::bigint as matches,
        (count_if(change <> 'added') + count_if(change <> 'removed'))::bigint as relations
    from compared
    group by kind, sentence_order
),

intervals as (
    select series as kind, quantile_cont(f_score(matches, relations), [0.025, 0.975]) as bounds
    from resampled_sum('agreed_by_sentence', 0, 10000)
    group by series
),

labels as (
    select kind, count_if(is_old) as olds, count_if(not is_old) as news, count_if(is_old and change = 'kept') as kept
    from (select kind, change, unnest([true, false]) as is_old, unnest([old_label, new_label]) as label from matches)
    where kind in ('relation', 'term') and change in ('kept', 'relabelled')
    group by kind, label
),

kappas as (
    select
        kind,
        (sum(kept) * sum(olds) - sum(olds * news)) / nullif(sum(olds) * sum(news) - sum(olds * news), 0) as kappa
    from labels
    group by kind
)

select
    kind,
    count(*) filter (change <> 'added') as in_old, -- How many the old corpus has.
    count(*) filter (change <> 'removed') as in_new, -- How many the new corpus has.
    count(*) filter (change = 'kept') as agreed, -- How many are the same in both. For a sentence, its notes aside.
    percentage(2 * agreed, in_old + in_new) as agreement, -- Twice agreed over in_old plus in_new, in percent: F1.
    percentage(2 * count(*) filter (change in ('kept', 'relabelled')), in_old + in_new)
        as unlabelled_agreement, -- The same, if a change of label alone counts as agreeing.
    any_value(bounds[1]) as agreement_low, -- The lower end of agreement's 95% interval, from resampling the sentences.
    any_value(bounds[2]) as agreement_high, -- Its upper end.
    any_value(kappa) as kappa -- Cohen's kappa for the labels of the items that both have. 0 is chance and 1 is perfect.
from compared
join intervals using (kind)
left join kappas using (kind)
group by kind
order by kind = 'sentence', kind
