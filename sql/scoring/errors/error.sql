-- Every run's errors under the default settings, each with its sentence. run_error takes other settings.
-- One row is one error.
-- Public: errors
select loaded.corpus, loaded.run, errors.* exclude (corpus, run), text, signature
from run as loaded, run_error(loaded.corpus, loaded.run) as errors,
    run_signature(loaded.corpus, loaded.run, 'labelled', 'all', 'collapse', [], []), sentence
where sentence.corpus = loaded.corpus and sentence.sentence_id = errors.sentence_id
