-- What became of every word under a UD metric of tags or attachment.
-- One row is a gold word with the run's word that is aligned with it, or a word without a partner.
create macro word_outcome(corpus_name, run_name, scheme_name) as table
with words as materialized (
    select
        is_gold, ordinal, position, sentence_id, node, form, line,
        scheme_name in ('uas', 'las', 'clas', 'mlas', 'blex') as has_head,
        case when has_head then head_node end as head_node,
        case when has_head then head_position end as head_position,
        case when has_head then head end as head,
        case scheme_name
            when 'xpos' then xpos
            when 'ufeats' then ufeats
            when 'alltags' then concat_ws(' ', upos, xpos, ufeats)
            when 'lemmas' then lemma
            when 'upos' then upos
            when 'words' then upos
            else label
        end as type,
        case scheme_name when 'mlas' then upos || ' ' || ufeats when 'blex' then lemma end as detail
    from ud_word(corpus_name, run_name)
),

function_words as (
    select
        is_gold, ordinal, head_position as position,
        list((node, type, detail) order by words.position) as function_words
    from words
    where scheme_name = 'mlas' and type in ('aux', 'case', 'cc', 'clf', 'cop', 'det', 'mark')
    group by is_gold, ordinal, head_position
),

scored as not materialized (
    select *, concat_ws(' ', head || ':' || head_position, form || ':' || position, detail) as words
    from words
    left join function_words using (is_gold, ordinal, position)
    where scheme_name not in ('clas', 'mlas', 'blex') or type in (
        'acl', 'advcl', 'advmod', 'amod', 'appos', 'ccomp', 'compound', 'conj', 'csubj', 'dep', 'discourse',
        'dislocated', 'expl', 'fixed', 'flat', 'goeswith', 'iobj', 'list', 'nmod', 'nsubj', 'nummod', 'obj', 'obl',
        'orphan', 'parataxis', 'reparandum', 'root', 'vocative', 'xcomp'
    )
)

select
    coalesce(golds.sentence_id, systems.sentence_id) as sentence_id,
    case
        when systems.position is null then 'missing'
        when golds.position is null then 'spurious'
        -- A word that gold leaves unattached, as some corpora do punctuation, is right if the run does so too.
        when (golds.head_node = systems.head_node) is not true
            and coalesce(golds.head_position, systems.head_position) is not null then 'wrong head'
        when scheme_name in ('words', 'uas') then 'matched'
        -- A lemma that gold does not give cannot be wrong.
        when golds.type is distinct from systems.type and (scheme_name <> 'lemmas' or golds.type <> '_')
            then 'wrong type'
        when golds.detail <> systems.detail and golds.detail <> '_' then 'wrong slot'
        when golds.function_words is distinct from systems.function_words then 'wrong slot'
        else 'matched'
    end as status,
    golds.type as gold_type,
    systems.type as system_type,
    golds.head as gold_head,
    systems.head as system_head,
    golds.form as gold_dependent,
    systems.form as system_dependent,
    golds.words as gold_words, -- The gold item's words, with their positions.
    systems.words as system_words, -- The same for the run's item.
    golds.line as gold_line,
    systems.line as system_line,
    abs(case
        when golds.position is null then systems.position - nullif(systems.head_position, 0)
        else golds.position - nullif(golds.head_position, 0)
    end) as tokens_apart -- How many tokens a word is from its head, or a bracket's last word from its first.
from (from scored where is_gold) as golds
full join (from scored where not is_gold) as systems on golds.node = systems.node
