-- Counts errors in groups, as the command `errors` does. One row is one group of one run.
-- `error_table` names the view `error`, or a table or CTE with its columns. `group_columns` lists some of kind,
-- relation, gold_type, system_type, dependent and sentence_id. For example: error_summary('error', ['kind']).
-- Given `other_name`, the rows must have run_change's column `change`, and it counts what is fixed and broken.
-- Public: errors
create macro error_summary(error_table, group_columns, other_name := null) as table
with named as (
    select
        listed.* replace (coalesce(gold_type, 'none') as gold_type, coalesce(system_type, 'none') as system_type),
        coalesce(gold_type, system_type) as relation, -- Gold's type, or a spurious relation's own.
        coalesce(gold_dependent, system_dependent) as dependent,
        case group_columns
            when ['kind'] then [list_position(['wrong type', 'wrong head', 'wrong slot', 'missing', 'spurious'], kind)]
            when ['gold_type', 'system_type'] then [golds.type_order, systems.type_order]
        end as usual_order,
        case when 'sentence_id' in group_columns then ordinal end as text_order
    from (from query_table(error_table) union all by name select null::varchar as change where false) as listed
    join (select corpus, sentence_id, ordinal from sentence) using (corpus, sentence_id)
    left join gr_type as golds on gold_type = golds.type
    left join gr_type as systems on system_type = systems.type
),

counted as (
    select
        corpus, run, scheme, signature, usual_order, text_order, columns(group_columns),
        count(*) as errors, -- The number of errors.
        count_if(kind = 'wrong type')::bigint as wrong_type, -- Those with the right words and a wrong type.
        count_if(kind = 'wrong head')::bigint as wrong_head, -- Those with a wrong head.
        count_if(kind = 'wrong slot')::bigint as wrong_slot, -- Those with a wrong subtype or initial_gr.
        count_if(kind = 'missing')::bigint as missing, -- The gold relations that nothing came near.
        count_if(kind = 'spurious')::bigint as spurious, -- The system relations that came near nothing.
        count(*) filter (change = 'fixed') as fixed, -- The errors that only the other run makes.
        count(*) filter (change = 'broken') as broken -- Those that only this run makes.
    from named
    group by all
)

select columns(
    ['corpus', 'run'] || case when other_name is null then ['scheme'] else ['other_run', 'scheme'] end || group_columns
    || case
        when other_name is not null then ['fixed', 'broken', 'net']
        when 'kind' in group_columns then ['errors', 'share']
        else ['errors', 'share', 'wrong_type', 'wrong_head', 'wrong_slot', 'missing', 'spurious']
    end || ['signature']
)
from (
    select
        corpus, run, other_name::varchar as other_run, scheme, columns(group_columns), errors,
        percentage(errors, sum(errors) over (partition by corpus, run)) as share, -- Their percentage of the run's.
        wrong_type, wrong_head, wrong_slot, missing, spurious, fixed, broken,
        fixed - broken as net, -- The errors fixed minus those broken.
        signature, usual_order, text_order
    from counted
)
order by corpus, run, usual_order, errors desc, text_order, columns(group_columns)
