-- What the checks find and no note has answered. One row is one finding in a corpus or run.
-- A note on a sentence of a corpus answers a check if its category is the check's name, or if its text has a mark
-- such as `[reviewed: two-subjects, two-heads]`.
-- Public: checks
with marks as (
    select *, [category] || regexp_extract_all(text, '(?i)\[\s*reviewed\s*:([^\]]*)\]', 1) as names from note
),

reviews as (
    select
        corpus,
        sentence_id,
        unnest(regexp_split_to_array(replace(lower(array_to_string(names, ',')), '_', '-'), '\s*,\s*|^\s+|\s+$')) as name
    from marks
)

select
    "check",
    severity, -- error if the file contradicts itself; warning if the annotation is merely suspect.
    corpus,
    run, -- The run that the finding is in. NULL if it is in the corpus itself.
    sentence_id,
    file,
    line, -- The line of the file to look at.
    message, -- What is wrong, and what to do about it.
    lopsidedness -- For variation, how many times as often the commonest rival analysis occurs. Otherwise NULL.
from all_checks as found
anti join reviews
    on found.corpus = reviews.corpus and found.sentence_id = reviews.sentence_id and found."check" = reviews.name
    and found.run is null
