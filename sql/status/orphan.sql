-- Rows whose corpus, run or sentence does not exist. One row is one missing thing.
select corpus, null as run, 'such corpus, yet it has sentences or runs' as missing -- What is missing.
from (select corpus from sentence union select corpus from run)
anti join corpus using (corpus)
union all
select corpus, run, 'such run, yet it has sentences, relations or a group'
from (
    select corpus, run from system_sentence union select corpus, run from system_output
    union select corpus, run from run_group
)
anti join run using (corpus, run)
union all
select corpus, null, format('sentence {}, yet it has tokens, terms, notes or relations', sentence_id)
from (
    select corpus, sentence_id from relation union select corpus, sentence_id from token
    union select corpus, sentence_id from term union select corpus, sentence_id from entity
    union select corpus, sentence_id from note
)
anti join sentence using (corpus, sentence_id)
union all
select distinct corpus, run, format('sentence {} in the corpus, yet the run has relations in it', sentence_id)
from (from system_output where sentence_id is not null)
anti join sentence using (corpus, sentence_id)
union all
select distinct corpus, run, format('system_ordinal {}, yet it has relations', system_ordinal)
from system_output
anti join system_sentence using (corpus, run, system_ordinal)
