-- The malformed relations and unusable answers of runs that were loaded with --lenient. One row is one case.
-- Public: status
select corpus, run, sentence_id, kind, text, message, file, malformed_output.line
from malformed_output
join system_sentence using (corpus, run, system_ordinal)
order by corpus, run, system_ordinal, malformed_output.line, text
