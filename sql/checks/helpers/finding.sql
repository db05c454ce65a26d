-- What the checks find in every corpus and run, less what notes have answered. One row is one finding.
-- Public: checks
select
    "check", -- The name of the check.
    severity, -- error if the file contradicts itself; warning if the annotation is merely suspect.
    corpus,
    run, -- The run that the finding is in. NULL if it is in the corpus itself.
    sentence_id,
    file,
    line, -- The line of the file to look at.
    message, -- What is wrong, and what to do about it.
    lopsidedness -- For variation, how many times as often the commonest rival analysis occurs. Otherwise NULL.
from findings_in(null)
