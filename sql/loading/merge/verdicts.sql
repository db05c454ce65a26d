-- Decides what a merge keeps, what is disputed, and where each goes. One row is one item that either annotator has.
create temp table staged_verdict as
with chosen as (
    select passage, is_alike, arg_min(sentence_id, ordinal) as first_sentence
    from staged_source
    join staged_passage using (passage)
    where side = chosen_side
    group by all
),

homes as (
    select passage, word, {'sentence_id': sentence_id, 'position': position} as home
    from staged_link
    join staged_member using (side, sentence_id)
    join staged_passage using (passage)
    where side = chosen_side
),

judged as (
    select
        staged_tally.*,
        case when in_a <> in_b then case when in_a = in_base then 'b' else 'a' end end as changed_by,
        in_a and in_b or in_a <> in_b and not in_base as is_wanted,
        in_a <> in_b and (
            -- Without a base, nothing shows which of the two is a correction.
            not has_base and kind in ('relation', 'term')
            or topic is not null and count(distinct changed_by) over rivals = 2
            -- Both removed an analysis, and only one replaced it.
            or topic is not null and bool_or(not in_a and not in_b) over rivals
                and not bool_or(in_a and in_b and not in_base) over rivals and not in_base
        ) as is_contested,
        coalesce(
            firsts.home.sentence_id, lasts.home.sentence_id,
            case when side = chosen_side then staged_tally.sentence_id end, first_sentence
        ) as new_sentence_id,
        case when is_alike then words else [firsts.home.position, lasts.home.position] end as positions,
        -- The other annotator has changed one of its tokens, or split the sentence between them.
        not is_alike and (
            words[1] is not null and firsts.home is null or words[2] is not null and lasts.home is null
            or firsts.home.sentence_id <> lasts.home.sentence_id
        ) is true as is_homeless
    from staged_tally
    join staged_passage using (passage)
    join chosen using (passage)
    left join homes as firsts on firsts.passage = staged_tally.passage and firsts.word = words[1]
    left join homes as lasts on lasts.passage = staged_tally.passage and lasts.word = words[2]
    window rivals as (partition by staged_tally.passage, kind, topic)
),

-- A term whose class alone is disputed stays, without one.
terms as (
    select
        passage, terms[1] as span_key, min(new_sentence_id) as sentence_id,
        not bool_or(is_homeless) and (bool_or(is_wanted and not is_contested) or bool_or(in_a) and bool_or(in_b))
            as stays
    from judged
    where kind = 'term'
    group by all
)

select
    judged.* replace (coalesce(heads.sentence_id, dependents.sentence_id, new_sentence_id) as new_sentence_id),
    is_contested or is_wanted and (
        is_homeless
        -- Two sentences with different values were joined.
        or kind = 'field' and count(distinct case when is_wanted then key end) over (
            partition by judged.passage, new_sentence_id, kind, topic
        ) > 1
        or kind = 'relation' and (
            not heads.stays or not dependents.stays
            or list_unique([heads.sentence_id, dependents.sentence_id,
                case when list_count(positions) > 0 then new_sentence_id end]) > 1
        ) is true
    ) as is_disputed,
    is_wanted and not is_disputed as is_kept,
    kind = 'term' and heads.stays as term_stays
from judged
left join terms as heads on heads.passage = judged.passage and heads.span_key = judged.terms[1] and kind <> 'entity'
left join terms as dependents on dependents.passage = judged.passage and dependents.span_key = judged.terms[2]
where in_a or in_b
