-- The words of PARC's analyses. There are no tags, so a node's features and functions show its class.
-- One row is one token. `triple_table` holds the rows of parc_triples, in parc_arc.
create macro parc_word(corpus_name, run_name, first_ordinal, last_ordinal, triple_table) as table
select
    words.ordinal,
    position,
    lower(form) as word,
    lemma is not null as is_node, -- Whether a node or a feature names the token.
    contains(features, 'tense=') is true as is_finite,
    case
        when contains(features, 'number_type=') then 'CD'
        when ends_with(form, '$') or form = '#' then '$'
        when contains(features, 'proper=') then 'NNP'
        when regexp_matches(features, '\bnum=|pron_form=') then 'NN'
        when lemma in ('can', 'could', 'may', 'might', 'must', 'shall', 'should', 'would') then 'MD'
        when lemma = 'get' and contains(features, 'passive=') and 'xcomp' in roles then 'MD'
        when regexp_matches(features, 'passive=|perf=|prog=') then case when form like '%ing' then 'VBG' else 'VBN' end
        when is_finite then 'VBZ'
        when 'obj' in roles and lower(form) in (select preposition from preposition) then 'IN'
        when contains(features, 'adegree=') then 'JJ'
        when 'subj' in roles or contains(features, 'subj=') then 'VB'
        when 'obj' in roles then 'IN'
    end as tag -- A Penn tag, as fine as the rules need. MD stands for any auxiliary that is a node.
from source_words(corpus_name, run_name, first_ordinal, last_ordinal) as words
left join (select ordinal, h, list(role) as roles from query_table(triple_table) group by all) as own
    on words.ordinal = own.ordinal and position = h
where label_set = 'parc'
