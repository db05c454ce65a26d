-- The changes from one corpus to another, counted. One row is one kind of change from one label to another.
create macro corpus_diff_summary(old_corpus, new_corpus) as table
select
    kind,
    change,
    old_label,
    new_label,
    count(*) as changes, -- How many such changes there are.
    count(distinct sentence_order) as sentences
from diff_match(old_corpus, new_corpus)
where change <> 'kept'
group by all
order by changes desc, kind, change, old_label, new_label
