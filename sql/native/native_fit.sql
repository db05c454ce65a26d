-- Whether a run can be scored in its own formalism. One row is one native scheme.
create macro native_fit(corpus_name, run_name) as table
with sides as (
    select
        min(label_set) filter (run is null) as gold_labels,
        min(label_set) filter (run = run_name) as system_labels,
        (select count(*) from run where corpus = corpus_name and run = run_name) as runs,
        (select list(step) from old_step where corpus = corpus_name and coalesce(run = run_name, true)) as old_steps,
        (select count(*) > 0 from constituent where corpus = corpus_name and run is null) as has_phrases
    from source_word
    where corpus = corpus_name
)

select
    scheme,
    case when scheme = 'evalb' then 'Penn or GENIA trees' when 'stanford' in label_sets then 'dependency trees'
        else 'Universal Dependencies' end as needed, -- What the scheme compares.
    case
        when runs = 0 then format('No run ''{}'' is loaded on a corpus ''{}''. See run_summary.', run_name, corpus_name)
        when (gold_labels in label_sets and system_labels in label_sets) is not true then format(
            'The scheme {} compares {}, but corpus ''{}'' has {} and run ''{}'' has {}. '
            || 'Use a GR scheme, or choose a treebank with --corpus.',
            scheme, needed, corpus_name, coalesce(gold_labels || ' analyses', 'GRs'),
            run_name, coalesce(system_labels || ' analyses', 'GRs')
        )
        when 'reading' in old_steps or scheme = 'evalb' and not has_phrases then format(
            'An earlier release stored corpus ''{}'' or run ''{}'' without all that {} needs. '
            || 'Load them again with --replace.',
            corpus_name, run_name, scheme
        )
        when 'editing' in old_steps then format(
            'Sentences of corpus ''{}'' were deleted, moved or rewritten in SQL, so they no longer fit the parses that {} '
            || 'compares. Edit its file instead, and load it again with --replace. To leave sentences out, use --exclude.',
            corpus_name, scheme
        )
    end as refusal, -- Why it cannot be scored so, or NULL.
    case when gold_labels <> system_labels then system_labels || ' labels against ' || gold_labels end as caveat,
    is_usual and refusal is null and caveat is null as is_usual
from native_scheme, sides
