-- Keys that two rows share, so that a join would count both. One row is one such key.
-- The tables declare no keys, since those make replacing a corpus ten times as slow.
select corpus, run, 'relation_id ' || relation_id as repeated, -- The key and its value.
    'Give a new relation max(relation_id) + 1.' as remedy -- What to do about it.
from (select corpus, null as run, relation_id from relation union all select corpus, run, relation_id from system_output)
group by corpus, run, relation_id having count(*) > 1
union all
select corpus, null, 'sentence id ' || sentence_id, 'Give each sentence its own.'
from sentence group by corpus, sentence_id having count(*) > 1
union all
select corpus, null, 'ordinal ' || ordinal, 'To insert a sentence, first raise the ordinals of those after it.'
from sentence group by corpus, ordinal having count(*) > 1
union all
select corpus, null, format('position {} of sentence {}', position, sentence_id), 'Renumber the later tokens.'
from token group by corpus, sentence_id, position having count(*) > 1
union all
select corpus, run, 'system_ordinal ' || system_ordinal, 'Give each sentence its own.'
from system_sentence group by corpus, run, system_ordinal having count(*) > 1
union all
select corpus, run, format('position {} of system_ordinal {}', position, system_ordinal), 'Load the run again instead.'
from system_token group by corpus, run, system_ordinal, position having count(*) > 1
union all
select corpus, run, 'the name', 'Choose another.'
from (select corpus, null as run from corpus union all select corpus, run from run)
group by corpus, run having count(*) > 1
union all
select corpus, run, 'group ' || group_name, 'List a run once in each group.'
from run_group group by corpus, run, group_name having count(*) > 1
union all
select null, null, 'document_id ' || document_id, 'Keep one record.'
from document group by document_id having count(*) > 1
