-- Stores the corpus, sentences and tokens of a merge. It is a converted draft as long as either side is.
insert into corpus by name
select
    (select corpus from staged_side where side = 'into') as corpus,
    'merged' as format,
    min(conversion_version) as conversion_version,
    bool_or(is_lemmatised) as is_lemmatised
from corpus
join (from staged_side where side in ('a', 'b')) using (corpus);

-- One row is one sentence of the new corpus, with the `new_sentence_id` by which verdicts know it.
create temp table staged_merged as
with chosen as (
    select
        staged_source.*,
        keeps_positions,
        row_number() over (order by rank, ordinal) as new_ordinal,
        row_number() over (partition by sentence_id order by rank) as use
    from staged_source
    join staged_passage using (passage)
    where side = chosen_side
)

select
    (select corpus from staged_side where side = 'into') as corpus,
    sentence_id || case when use > 1 then '-' || use else '' end as sentence_id,
    new_ordinal as ordinal,
    text,
    document_id,
    keeps_positions as has_positions,
    passage,
    side as chosen_side,
    chosen.corpus as chosen_corpus,
    chosen.sentence_id as new_sentence_id
from chosen;

insert into sentence by name
with merged_fields as (
    select passage, new_sentence_id, map(list(item order by place, item), list(value order by place, item)) as fields
    from (
        select distinct on (passage, new_sentence_id, item) passage, new_sentence_id, item, place, fields[item] as value
        from staged_verdict
        join staged_source using (passage, side, sentence_id)
        where kind = 'field' and is_kept
        order by value
    )
    group by all
)

select corpus, sentence_id, ordinal, text, document_id, has_positions, fields
from staged_merged
left join merged_fields using (passage, new_sentence_id)
order by ordinal;

-- A tag or lemma that only the other side has corrected is taken from there. Two new values are a conflict.
create temp table staged_merged_token as
with words as (
    select passage, side, sentence_id, position, form, tag, lemma, if(is_alike, position, word) as word
    from token
    join staged_source using (corpus, sentence_id)
    left join staged_link using (side, sentence_id, position)
)

select
    corpus, merged.sentence_id, own.position, own.form,
    coalesce(nullif(own.tag, base.tag), other.tag, own.tag) as tag,
    coalesce(nullif(own.lemma, base.lemma), other.lemma, own.lemma) as lemma,
    ordinal, merged.passage, new_sentence_id,
    own.tag <> other.tag and coalesce(base.tag, '') not in (own.tag, other.tag)
    or own.lemma <> other.lemma and coalesce(base.lemma, '') not in (own.lemma, other.lemma) as is_disputed,
    case when is_disputed then map {
        own.side: concat_ws('|', own.form || ':' || own.position, own.tag, own.lemma),
        other.side: concat_ws('|', own.form || ':' || own.position, other.tag, other.lemma)
    } end as rivals
from staged_merged as merged
join words as own on (own.passage, own.side, own.sentence_id) = (merged.passage, chosen_side, new_sentence_id)
left join words as base on (base.passage, base.word, base.side) = (own.passage, own.word, 'base')
left join words as other
    on (other.passage, other.word, other.side) = (own.passage, own.word, if(chosen_side = 'a', 'b', 'a'))
where text is not null;

insert into token by name
select corpus, sentence_id, position, form, tag, lemma from staged_merged_token order by ordinal, position
