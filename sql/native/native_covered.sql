-- The gold sentences that a run parsed, as a native scheme sees it. One row is one sentence.
create macro native_covered(corpus_name, run_name, scheme_name) as table
with trees as (select sentence_id from evalb_word(corpus_name, run_name)),

words as (select sentence_id from source_word where corpus = corpus_name and run = run_name)

select distinct sentence_id from query_table(case when scheme_name = 'evalb' then 'trees' else 'words' end)
