-- The words of a corpus's dependency trees and a run's, as the UD metrics see them. One row is one word.
-- `node` names a gold word. A run's word has the node of the gold word that it is, or NULL if there is none.
create macro ud_word(corpus_name, run_name) as table
with nodes as materialized (
    select node_of(ordinal, position) as id, id as node, form
    from token
    join sentence using (corpus, sentence_id)
    where corpus = corpus_name
    union all
    select node_of(-system_ordinal, position), case when is_same_word then node_of(ordinal, gold_position) end, form
    from system_token
    left join sentence using (corpus, sentence_id)
    where corpus = corpus_name and run = run_name
),

words as (
    select *, run is null as is_gold, node_of(case when is_gold then ordinal else -ordinal end, position) as id
    from source_word
    where corpus = corpus_name and coalesce(run = run_name, true) and sentence_id is not null
),

-- Stanford's text format can give a word a second head, which must not count the word twice.
arcs as (
    select
        node_of(case when run is null then ordinal else -ordinal end, dependent_position) as id,
        arg_min(head_position, rowid) as head_position,
        arg_min(label, rowid) as label
    from source_arc
    where corpus = corpus_name and coalesce(run = run_name, true)
    group by id
)

select
    is_gold,
    ordinal,
    position,
    sentence_id,
    -- A gold token that was edited after loading is no longer the word that the file analysed.
    case when nodes.form = words.form then nodes.node end as node,
    case when head_position = 0 then 0 else heads.node end as head_node, -- The node of its head, or 0 for the root.
    head_position,
    words.form,
    case when head_position = 0 then 'ROOT' else heads.form end as head,
    lower(split_part(label, ':', 1)) as label,
    coalesce(lemma, '_') as lemma,
    coalesce(universal_tag, '_') as upos, -- Its universal tag.
    coalesce(tag, '_') as xpos, -- Its language-specific tag.
    coalesce(nullif(array_to_string(list_sort(regexp_extract_all(
        features,
        '(?:^|\|)((?:Abbr|Animacy|Aspect|Case|Definite|Degree|Evident|Foreign|Gender|Mood|Number|NumType|Person|'
        || 'Polarity|Polite|Poss|PronType|Reflex|Tense|VerbForm|Voice)=[^|]*)',
        1
    )), '|'), ''), '_') as ufeats, -- Its universal features, in order.
    line
from words
left join nodes using (id)
left join arcs using (id)
left join nodes as heads on words.id - position + head_position = heads.id
