-- What became of every word under a UD metric of tags or attachment.
-- One row is a gold word with the run's word that is aligned with it, or a word without a partner.
create macro word_outcome(corpus_name, run_name, scheme_name) as table
with words as materialized (
    select
        is_gold, ordinal, position, sentence_id, node, head_node, head_position, form, head, line,
        case scheme_name
            when 'upos' then upos
            when 'xpos' then xpos
            when 'ufeats' then ufeats
            when 'alltags' then concat_ws(' ', upos, xpos, ufeats)
            when 'lemmas' then lemma
            when 'words' then upos
            else label
        end as type,
        case scheme_name when 'mlas' then upos || ' ' || ufeats when 'blex' then lemma end as detail
    from ud_word(corpus_name, run_name)
),

function_words as (
    select
        is_gold, ordinal, head_position as position,
        string_agg(concat_ws(' ', coalesce(node, -1), type, detail), ' ' order by words.position) as function_words
    from words
    where scheme_name = 'mlas' and type in ('aux', 'case', 'cc', 'clf', 'cop', 'det', 'mark')
    group by is_gold, ordinal, head_position
),

scored as not materialized (
    from words
    left join function_words using (is_gold, ordinal, position)
    where scheme_name not in ('clas', 'mlas', 'blex') or type in (
        'acl', 'advcl', 'advmod', 'amod', 'appos', 'ccomp', 'compound', 'conj', 'csubj', 'dep', 'discourse',
        'dislocated', 'expl', 'fixed', 'flat', 'goeswith', 'iobj', 'list', 'nmod', 'nsubj', 'nummod', 'obj', 'obl',
        'orphan', 'parataxis', 'reparandum', 'root', 'vocative', 'xcomp'
    )
),

pairs as (
    select
        golds,
        systems,
        scheme_name in ('uas', 'las', 'clas', 'mlas', 'blex') as has_heads,
        case
            when systems.position is null then 'missing'
            when golds.position is null then 'spurious'
            when has_heads and (golds.head_node = systems.head_node) is not true then 'wrong head'
            when scheme_name in ('words', 'uas') then null
            -- A lemma that gold does not give cannot be wrong.
            when golds.type is distinct from systems.type and (scheme_name <> 'lemmas' or golds.type <> '_')
                then 'wrong type'
            when golds.detail <> systems.detail and golds.detail <> '_' then 'wrong slot'
            when golds.function_words is distinct from systems.function_words then 'wrong slot'
        end as kind
    from (from scored where is_gold) as golds
    full join (from scored where not is_gold) as systems on golds.node = systems.node
)

select
    coalesce(golds.sentence_id, systems.sentence_id) as sentence_id,
    kind,
    golds.type as gold_type,
    systems.type as system_type,
    case when has_heads then golds.head end as gold_head,
    case when has_heads then systems.head end as system_head,
    golds.form as gold_dependent,
    systems.form as system_dependent,
    golds.line as gold_line,
    systems.line as system_line,
    case when has_heads then abs(coalesce(
        golds.position - nullif(golds.head_position, 0), systems.position - nullif(systems.head_position, 0)
    )) end as tokens_apart
from pairs
