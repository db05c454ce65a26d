-- The changes from one corpus to another, counted. One row is one kind of change from one label to another.
-- Public: diff
create macro corpus_diff_summary(old_corpus, new_corpus, pairs := null, left_out := null) as table
select
    kind,
    change,
    old_label,
    new_label,
    count(*) as changes, -- How many such changes there are.
    count(distinct sentence_order) as sentences, -- How many sentences they are in.
    case when old_label is not null then sum(changes) over (partition by kind, old_label)::bigint end
        as old_label_lost, -- How many items lost the old label in all, by removal or relabelling.
    case when new_label is not null then sum(changes) over (partition by kind, new_label)::bigint end
        as new_label_gained -- How many items gained the new label in all, by addition or relabelling.
from diff_match(old_corpus, new_corpus, pairs, left_out)
where change <> 'kept'
group by kind, change, old_label, new_label
order by changes desc, kind, change, old_label, new_label
