-- Two corpora side by side. One row is one sentence of either, or one relation, term or note of a sentence in both.
-- Positions count only where both sentences have them and are tokenised alike; otherwise words compare by spelling.
create macro diff_match(old_corpus, new_corpus) as table
with sentences as materialized (
    select
        row_number() over (order by coalesce(new.ordinal, old.ordinal), new.ordinal nulls first) as sentence_order,
        old,
        new,
        old.has_positions and new.has_positions and coalesce(old.text = new.text, true) as are_places_alike
    from (from sentence where corpus = old_corpus) as old
    left join diff_pair(old_corpus, new_corpus) on old.ordinal = old_ordinal
    full join (from sentence where corpus = new_corpus) as new on new.ordinal = new_ordinal
),

items as (
    select
        sentence_order, true as is_old, kind, words, case when are_places_alike then places else [] end as places,
        label, written, line
    from diff_item(old_corpus)
    join sentences on sentence_id = old.sentence_id and new.sentence_id is not null
    union all
    select sentence_order, false, kind, words, case when are_places_alike then places else [] end, label, written, line
    from diff_item(new_corpus)
    join sentences on sentence_id = new.sentence_id and old.sentence_id is not null
),

-- Equal items pair off first with first, so that a repeat counts as often as it is written.
equal_turns as (
    select *, row_number() over (partition by sentence_order, kind, words, places, label, is_old order by line) as turn
    from items
),

kept as (
    select *, count(*) over (partition by sentence_order, kind, words, places, label, turn) = 2 as is_kept
    from equal_turns
),

-- What is left pairs off in the same way, whatever its label.
turns as (
    select * replace (row_number() over namesakes as turn)
    from kept
    window namesakes as (partition by sentence_order, kind, words, places, is_kept, is_old order by label, line)
),

matches as (
    select
        sentence_order,
        kind,
        case
            when is_kept then 'kept'
            when count(*) = 2 then 'relabelled'
            when bool_or(is_old) then 'removed'
            else 'added'
        end as change,
        any_value({'written': written, 'label': label, 'line': line}) filter (is_old) as old_item,
        any_value({'written': written, 'label': label, 'line': line}) filter (not is_old) as new_item
    from turns
    group by sentence_order, kind, words, places, is_kept, turn
    union all
    select
        sentence_order,
        'sentence',
        case
            when old.sentence_id is null then 'added'
            when new.sentence_id is null then 'removed'
            when replace(old.text, ' ', '') <> replace(new.text, ' ', '') then 'edited'
            else 'kept'
        end,
        {'written': old.text, 'label': null, 'line': old.line},
        {'written': new.text, 'label': null, 'line': new.line}
    from sentences
)

select
    coalesce(old.sentence_id, new.sentence_id) as sentence_id, -- The sentence's id in the old corpus, or else the new.
    kind,
    change, -- added, removed or relabelled; edited, for a sentence's text; or kept.
    old_item.written as old, -- The item in the old corpus.
    new_item.written as new, -- The item in the new corpus.
    old_item.label as old_label, -- Its type and slots, class or category in the old corpus.
    new_item.label as new_label, -- The same in the new corpus.
    old_item.line as old_line, -- Its line in the old corpus's file.
    new_item.line as new_line, -- Its line in the new corpus's file.
    sentences.new.sentence_id as new_sentence_id, -- The sentence's id in the new corpus.
    sentence_order -- Numbers the sentences of both corpora together.
from matches
join sentences using (sentence_order)
