-- A corpus as the writers need it. One row is one sentence, in order, with everything that belongs to it.
-- With $text_only, the relations and tags, which are most of the work, are left out.
with tokens as (
    select
        sentence_id,
        list((position, form) order by position) as tokens,
        case when count(tag) + count(lemma) > 0 and not $text_only
            then list((form, tag, lemma) order by position) end as tagged
    from token
    where corpus = $corpus
    group by all
),

terms as (
    select sentence_id, list((term_id, sem, first_position, last_position, form, 0) order by rowid) as terms
    from term
    where corpus = $corpus
    group by all
),

entities as (
    select sentence_id, list((entity_id, sem, first_position, last_position, form, 0) order by rowid) as entities
    from entity
    where corpus = $corpus
    group by all
),

notes as (
    select sentence_id, list((note_id, text, category, 0) order by note_id) as notes
    from note
    where corpus = $corpus
    group by all
),

marks as (
    select sentence_id, list((part, item, role, name, text, is_xml) order by markup_id) as markup
    from markup
    where corpus = $corpus
    group by all
),

relations as (
    select
        sentence_id,
        list((
            -- A term has the position of its last token, for the formats that have no terms.
            relation_id, type, subtype, initial_gr,
            (
                head, if(has_positions, if(head_term is null, head_position, head_token), null), head_term,
                head_first_char, head_last_char
            ),
            (
                dependent, if(has_positions, if(dependent_term is null, dependent_position, dependent_token), null),
                dependent_term, dependent_first_char, dependent_last_char
            )
        ) order by relation_id) as relations
    from resolved_gold
    join sentence using (corpus, sentence_id)
    where corpus = $corpus and not $text_only
    group by all
)

select
    sentence_id,
    -- A numbered corpus may leave numbers out.
    sentence_number(format, sentence_id, row_number() over (order by ordinal)),
    text, tokens, relations, document_id, fields, terms, entities, notes, markup, tagged
from sentence
join corpus using (corpus)
left join tokens using (sentence_id)
left join terms using (sentence_id)
left join entities using (sentence_id)
left join notes using (sentence_id)
left join marks using (sentence_id)
left join relations using (sentence_id)
where corpus = $corpus
qualify $ids is null or sentence_id in (select unnest($ids::varchar[]))
order by ordinal
