-- Every run's errors under the default settings, each with its sentence. run_error takes other settings.
-- One row is one error.
-- Public: errors
select run.corpus, run.run, errors.* exclude (corpus, run), text, signature
from run, run_error(run.corpus, run.run) as errors,
    run_context(run.corpus, run.run, 'labelled', 'all', 'collapse', []), sentence
where sentence.corpus = run.corpus and sentence.sentence_id = errors.sentence_id
