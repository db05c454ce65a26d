-- What the checks find in a corpus or one of its runs, less what notes have answered. One row is one finding.
-- A NULL corpus stands for every corpus and run. The lists `checks` and `sentence_ids` narrow the work.
-- A note answers a check in its sentence if its category is the check's name, or if its text has a mark such as
-- `[reviewed: two-subjects, two-heads]`.
-- Public: checks
create macro findings_in(corpus_name, run_name := null, sentence_ids := null, checks := null) as table
with recursive sentences as (
    select
        *,
        dense_rank() over (order by corpus, run, ordinal // 2000) + dense_rank() over (order by corpus, run) as batch
    from checked_sentence
    where (corpus_name is null or corpus = corpus_name and run is not distinct from run_name)
        and (sentence_ids is null or sentence_id in (select unnest(sentence_ids::varchar[])))
),

-- Each round frees the memory of the last. Before the batches of each corpus or run comes a round for its variation.
rounds (batch, "check", severity, corpus, run, sentence_id, file, line, message, lopsidedness) as (
    select 0::bigint, '', '', '', '', '', '', 0, '', 0::double
    where corpus_name is null or is_loaded(corpus_name, run_name)
    union all
    from (
        with due as (select max(batch) + 1 as batch from rounds),
        part as (from sentences semi join due using (batch)),
        whole as (from sentences qualify min(batch) over (partition by corpus, run) - 1 = (from due)),
        found as (from sentence_checks('part') union all by name from variation_checks('whole'))

        select batch, "check", severity, corpus, run, sentence_id, file, line, message, lopsidedness
        from (from due where batch <= (select max(batch) from sentences))
        left join (from found where checks is null or "check" in checks) on true
    )
),

reviews as (
    select corpus, sentence_id, unnest(string_split(replace(lower(names), '_', '-'), ',')) as name
    from note, unnest([category] || regexp_extract_all(text, '(?i)\[\s*reviewed\s*:([^\]]*)\]', 1)) as marks (names)
)

select rounds.* exclude (batch)
from rounds
anti join reviews
    on rounds.corpus = reviews.corpus and rounds.sentence_id = reviews.sentence_id and rounds.run is null
    and "check" = trim(name, e' \t\n')
where "check" <> ''
