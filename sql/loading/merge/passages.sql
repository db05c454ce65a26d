-- Decides whose sentences and tokens each passage of a merge takes, and where it stands. One row is one passage.
create temp table staged_source as
select passage, side, version, is_alike, sentence.*
from staged_member join staged_side using (side) join sentence using (corpus, sentence_id);

create temp table staged_passage as
with sides as (
    select passage, side, {
        'version': min(version), 'ordinal': min(ordinal),
        'address': arg_min((sentence_id, document_id, group_path)::varchar, ordinal),
        'document': arg_min(document_id, ordinal), 'has_positions': bool_or(has_positions)
    } as about
    from staged_source
    left join (
        select corpus, sentence_id, ltrim(text, '0123456789') as group_path from markup where role = 'group'
    ) using (corpus, sentence_id)
    group by passage, side
),

pivoted as (
    select
        passage,
        any_value(about) filter (side = 'a') as a,
        any_value(about) filter (side = 'b') as b,
        any_value(about) filter (side = 'base') as base
    from sides
    group by passage
),

passages as (
    select
        *,
        case when exists (from staged_side where side = 'base') then base.ordinal else a.ordinal end as spine,
        case when a is null then 'a' when b is null then 'b' end as lacking_side
    from pivoted
)

select
    passage,
    lacking_side,
    base is not null as has_base,
    case
        when b is null then 'a'
        when a is null then 'b'
        when a.version <> b.version then case when a.version = base.version then 'b' else 'a' end
        when a.address = base.address then 'b'
        else 'a'
    end as chosen_side,
    coalesce(a.version <> b.version and coalesce(base.version, -1) not in (a.version, b.version), false)
        as is_text_disputed,
    coalesce(a.version, b.version) <> base.version as is_text_edited,
    false not in (coalesce(a.has_positions, true), coalesce(b.has_positions, true), coalesce(base.has_positions, true))
        as has_positions,
    coalesce(a.has_positions or b.has_positions, false) as keeps_positions,
    -- An annotator who lacks a whole document, or a run of sentences in none, was never given them.
    base is not null and lacking_side is not null and case
        when base.document is not null
            then exists (from staged_source where side = lacking_side and document_id = base.document)
        else (lag(lacking_side) over in_base) is distinct from lacking_side
            and (lead(lacking_side) over in_base) is distinct from lacking_side
    end as is_deleted,
    -- A passage that is not on the spine follows its own side's previous one, or else precedes the next.
    {
        'spine': coalesce(
            spine,
            if(a is null, last(spine ignore nulls) over up_to_b, last(spine ignore nulls) over up_to_a),
            if(a is null, last(spine ignore nulls) over from_b, last(spine ignore nulls) over from_a) - 0.5,
            1e9
        ),
        'is_added': spine is null, 'a': a.ordinal, 'b': b.ordinal
    } as rank
from passages
window
    in_base as (order by base.ordinal),
    up_to_a as (order by a.ordinal nulls last),
    up_to_b as (order by b.ordinal nulls last),
    from_a as (order by a.ordinal desc nulls last),
    from_b as (order by b.ordinal desc nulls last)
qualify a is not null or b is not null
