-- All that the sides of a merge have annotated, in one shape. One row is one item of one side.
-- Equal items have equal `key`s. Items with the same `topic` are rival analyses: of one dependent, say.
-- `words` are the numbers of an item's two ends, and `terms` the terms that it is or names.
create temp table staged_item as
with sources as (
    select staged_source.* exclude (has_positions, text, line), passages.has_positions, links
    from staged_source
    join (select passage, has_positions from staged_passage) as passages using (passage)
    left join (
        select side, sentence_id, map(list(position), list(word)) as links from staged_link group by all
    ) using (side, sentence_id)
),

spans as (
    select
        passage, side, sentence_id, span.* exclude (corpus, sentence_id),
        [if(is_alike, old, links[old]) for old in [first_position, last_position]] as words,
        (words, replace(form, ' ', ''))::varchar as span_key
    from (
        select 'term' as kind, rowid as source_row, * from term
        union all
        select 'entity', rowid, * from entity
    ) as span
    join sources using (corpus, sentence_id)
),

named_terms as (
    select
        side, sentence_id, term_id,
        arg_min(span_key, source_row) as span_key, arg_min(words[2], source_row) as last_word
    from spans
    where kind = 'term'
    group by all
),

relations as (
    select
        passage, sources.side, relation.sentence_id, relation.rowid as source_row, relation_id, has_positions,
        type, subtype, initial_gr, head, dependent,
        [if(is_alike, old, links[old]) for old in [head_position, dependent_position]] as words,
        [heads.span_key, dependents.span_key] as terms,
        [head_first_char, head_last_char, dependent_first_char, dependent_last_char] as characters,
        if(has_positions and head <> 'ellip', coalesce(heads.last_word, words[1]), null) as head_word,
        if(has_positions and dependent <> 'ellip', coalesce(dependents.last_word, words[2]), null) as dependent_word,
        coalesce(head_word::varchar, head) as head_topic,
        coalesce(dependent_word::varchar, dependent) as dependent_topic
    from relation
    join sources using (corpus, sentence_id)
    left join named_terms as heads
        on heads.side = sources.side and heads.sentence_id = relation.sentence_id and heads.term_id = head_term
    left join named_terms as dependents
        on dependents.side = sources.side and dependents.sentence_id = relation.sentence_id
        and dependents.term_id = dependent_term
),

items as (
    select
        passage, side, sentence_id, source_row, 'relation' as kind, relation_id::varchar as item,
        (
            type, subtype, initial_gr, head, dependent, terms, characters,
            [case when has_positions and term is null then words[i] end for term, i in terms]
        )::varchar as key,
        -- A relation and its reverse are rivals too.
        case
            when count(distinct head_topic) over (
                partition by passage, list_sort([head_topic, dependent_topic])
            ) > 1 then least(head_topic, dependent_topic)
            else coalesce(dependent_topic, type || ' ' || head_topic, type)
        end as topic,
        words,
        terms
    from relations
    union all
    select
        passage, side, sentence_id, source_row, kind, term_id, (span_key, sem)::varchar,
        case when kind = 'term' then coalesce(words[2]::varchar, form) end, words, [span_key]
    from spans
    union all
    select passage, side, sentence_id, ordinal, 'field', field.key, field::varchar, 'field ' || field.key, null, null
    from sources, unnest(map_entries(fields)) as fields (field)
),

-- The same remark beside two different words is two remarks.
with_notes as (
    from items
    union all
    select
        sources.passage, sources.side, note.sentence_id, note.rowid, 'note', note_id::varchar,
        (category, note.text, topic)::varchar, null, null, null
    from note
    join sources using (corpus, sentence_id)
    left join markup on (markup.corpus, markup.sentence_id, name) = (note.corpus, note.sentence_id, note_id::varchar)
    left join items on (items.side, items.sentence_id, kind, items.item) = (sources.side, note.sentence_id, part, markup.item)
)

from with_notes
union all
select
    sources.passage, sources.side, markup.sentence_id, markup.rowid, 'markup', null,
    (part, role, coalesce(placed.key, name), text, case
        when role = 'attribute' then coalesce(owner.terms[1], owner.key) else coalesce(owner.topic, owner.key)
    end)::varchar,
    -- The attributes of a sentence are its fields, and are disputed as such.
    case when role = 'attribute' and part <> 'sentence'
        then (part, name, coalesce(owner.terms[1], owner.key))::varchar end,
    null, null
from markup
join sources using (corpus, sentence_id)
left join with_notes as owner
    on (owner.side, owner.sentence_id, owner.kind, owner.item) = (sources.side, markup.sentence_id, part, markup.item)
left join with_notes as placed
    on (placed.side, placed.sentence_id, placed.kind, placed.item) = (sources.side, markup.sentence_id, 'note', name)
where role not in ('group', 'order')
