-- Names all that can change a run's score: gold's content, the settings and the versions. There is one row.
create macro run_signature(corpus_name, run_name, scheme_name, slot_mode, term_match, left_out, ceilings) as table
select concat_ws(
    '|',
    case when corpus.conversion_version is null or is_native(scheme_name) then 'gold:' else 'converted-corpus:' end
    || hash,
    scheme_name,
    case when not is_native(scheme_name) then 'slots:' || slot_mode || '|terms:' || term_match end,
    'scoring:v' || (select version from result_version where part = 'scoring'),
    case when not is_native(scheme_name) then 'conversion:v' || run.conversion_version end,
    (
        select string_agg(step || ':v' || version, '|' order by step)
        from old_step where old_step.corpus = corpus_name and old_step.run = run_name
    ),
    case when is_raw then 'raw' end,
    case when is_lenient then 'lenient' end,
    case when len(left_out) > 0 then 'subset:' || left(md5(array_to_string(list_sort(left_out), ' ')), 8) end,
    case when len(ceilings) > 0 then 'ceiling:' || (
        select coalesce(content_hash(concat_ws(
            ' ', sentence_id, type, subtype, head, dependent, initial_gr, head_position, dependent_position
        )), 'empty')
        from system_output where system_output.corpus = corpus_name and system_output.run in ceilings::varchar[]
    ) end
) as signature
from run
join corpus using (corpus)
cross join gold_hash(corpus_name, scheme_name)
where corpus = corpus_name and run = run_name
