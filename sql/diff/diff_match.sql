-- Two corpora side by side. One row is one sentence of either, or one relation, term or note of a sentence in both.
-- Positions count only where both sentences have them and are tokenised alike. Otherwise words compare by spelling
-- and, in an edited sentence with positions, by which occurrence of it they are.
-- The parts of a split sentence count as one sentence. `pairs` and `left_out` are as for `diff_pair`.
create macro diff_match(old_corpus, new_corpus, pairs, left_out) as table
with members as materialized (
    from diff_pair(old_corpus, new_corpus, pairs, left_out)
    join sentence using (corpus, sentence_id)
    left join (
        select corpus, sentence_id, list(form order by position) as tokens
        from token
        where corpus in (old_corpus, new_corpus)
        group by corpus, sentence_id
    ) using (corpus, sentence_id)
),

sides as (
    select pair, is_old, {
        'sentence_id': arg_min(sentence_id, ordinal), 'ordinal': min(ordinal), 'line': arg_min(line, ordinal),
        'text': string_agg(text, ' | ' order by ordinal), 'tokens': list(tokens order by ordinal) filter (text <> ''),
        'has_positions': bool_and(has_positions) and count(*) = 1
    } as side
    from members
    group by pair, is_old
),

sentences as materialized (
    select
        *,
        row_number() over (order by coalesce(new.ordinal, old.ordinal), new.ordinal nulls first) as sentence_order,
        coalesce(old.tokens <> new.tokens, false) as is_edited,
        old.has_positions and new.has_positions and not is_edited as are_positions_alike,
        case when old.has_positions and new.has_positions and is_edited then [old.tokens[1], new.tokens[1]] end
            as edited_tokens
    from (select pair, side as old from sides where is_old)
    full join (select pair, side as new from sides where not is_old) using (pair)
),

items as (
    select
        sentence_order, is_old, kind, words,
        edited_tokens[case when is_old then 1 else 2 end] as own_tokens,
        edited_tokens[case when is_old then 2 else 1 end] as other_tokens,
        case
            when are_positions_alike then positions
            when kind = 'relation' and edited_tokens is not null then [
                occurrence(words[1], positions[1], own_tokens, other_tokens),
                occurrence(words[3], positions[4], own_tokens, other_tokens)
            ]
            else []
        end as positions,
        label, written, item.line
    from (
        select true as is_old, * from diff_item(old_corpus) union all select false, * from diff_item(new_corpus)
    ) as item
    join members using (is_old, sentence_id)
    join sentences using (pair)
    where old is not null and new is not null
),

-- Equal items pair off first with first, so that a repeat counts as often as it is written.
equal_turns as (
    select *, row_number() over (partition by sentence_order, kind, words, positions, label, is_old order by line) as turn
    from items
),

kept as (
    select *, count(*) over (partition by sentence_order, kind, words, positions, label, turn) = 2 as is_kept
    from equal_turns
),

-- What is left pairs off in the same way, whatever its label.
turns as (
    select * replace (row_number() over namesakes as turn)
    from kept
    window namesakes as (partition by sentence_order, kind, words, positions, is_kept, is_old order by label, line)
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
    group by sentence_order, kind, words, positions, is_kept, turn
    union all
    select
        sentence_order,
        'sentence',
        case
            when old.sentence_id is null then 'added'
            when new.sentence_id is null then 'removed'
            when is_edited then 'edited'
            else 'kept'
        end,
        {'written': old.text, 'label': null, 'line': old.line},
        {'written': new.text, 'label': null, 'line': new.line}
    from sentences
)

select
    coalesce(old.sentence_id, new.sentence_id) as sentence_id, -- The sentence's id in the old corpus, or else the new.
    kind,
    change, -- added, removed or relabelled; edited, for a sentence's tokens; or kept.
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
