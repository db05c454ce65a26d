-- The runs that an earlier release aligned or converted. One that was loaded without its parses cannot be converted.
-- One on a converted corpus keeps that corpus's conversion, or it would lose points wherever the rules changed.
select corpus, run, bool_or(reconvert) as reconvert
from (
    select corpus, run, false as reconvert from old_step where step = 'alignment'
    union all
    select corpus, run, true
    from (from run where conversion_version != $conversion_version)
    anti join corpus using (corpus, conversion_version)
    semi join source_word using (corpus, run)
)
anti join (from old_step where step = 'misalignment') using (corpus, run)
group by all
order by all
