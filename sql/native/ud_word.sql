-- The words of a corpus's dependency trees and a run's, as the UD metrics see them. One row is one word.
-- `node` names a gold word. A run's word has the node of the gold word that it is, or NULL if there is none.
create macro ud_word(corpus_name, run_name) as table
with nodes as materialized (
    select true as is_gold, ordinal, position, form, sentence_id, ordinal::bigint << 12 | position as node
    from token
    join sentence using (corpus, sentence_id)
    where corpus = corpus_name
    union all
    select
        false, system_ordinal, position, form, sentence_id,
        case when is_same_word then ordinal::bigint << 12 | gold_position end
    from system_token
    left join sentence using (corpus, sentence_id)
    where corpus = corpus_name and run = run_name
),

words as (
    select run is null as is_gold, * from source_word where corpus = corpus_name and coalesce(run = run_name, true)
),

arcs as (
    select run is null as is_gold, ordinal, dependent_position as position, head_position, label
    from source_arc
    where corpus = corpus_name and coalesce(run = run_name, true)
)

select
    words.is_gold,
    words.ordinal,
    words.position,
    words.sentence_id,
    nodes.node,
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
-- A gold token that was edited after loading is no longer the word that the file analysed.
left join nodes using (is_gold, ordinal, position, form)
left join arcs using (is_gold, ordinal, position)
left join nodes as heads
    on words.is_gold = heads.is_gold and words.ordinal = heads.ordinal and head_position = heads.position
where words.sentence_id is not null
