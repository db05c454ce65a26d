-- The size and origin of each run. One row is one run.
-- Public: status
select
    corpus,
    run,
    format,
    conversion_version is not null as converted,
    is_raw as raw, -- Whether the format is known to depart from gold's conventions.
    (select count(*) from system_sentence as own where own.corpus = run.corpus and own.run = run.run) as sentences,
    (select count(*) from system_output as own where own.corpus = run.corpus and own.run = run.run) as relations
from run
