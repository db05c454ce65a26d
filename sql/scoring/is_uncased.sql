-- Whether a run has no capital letter in it. Such a run is compared without regard to case.
create macro is_uncased(corpus_name, run_name) as
not exists (
    from (
        select concat(head, dependent) as words from system_output where corpus = corpus_name and run = run_name
        union all
        select tokens::varchar from system_sentence where corpus = corpus_name and run = run_name
    )
    where has_capitals(words)
)
