-- Problem 3: PP attachments with their rival heads, first those where the loaded parsers agree against the corpus.
-- One row is one phrase that has a rival. `nearby_heads` come from the corpus's own relations: the word that takes
-- the head as its object, and the head's last object before the phrase. `parser_heads` are the choices of the runs
-- that differ. `against` of the corpus's `runs` chose the commonest of those, and `agreeing` chose the corpus's head.
-- $corpus = NULL: the corpus, if not all.
-- $preposition = *: the preposition; * stands for any text.
with all_phrases as (
    select * from prepositional_phrase where corpus = coalesce($corpus, corpus)
),

phrases as (
    select *, coalesce(preposition_position, object_first) as phrase_start
    from all_phrases
    where type in ('iobj', 'ncmod', 'pcomp', 'pmod') and fits_pattern(preposition, $preposition)
),

-- From a word to a later object, directly or through a preposition. Both are placed, so no repeat can mislead.
steps as (
    select corpus, sentence_id, head_node, head_word as head, dependent_node as object_node, dependent_word as object,
        dependent_last as object_last
    from linked_relation
    anti join known_preposition on lower(head) = preposition
    where type in ('dobj', 'obj2', 'xcomp') and head_last < dependent_first
    union all
    select corpus, sentence_id, head_node, head, object_node, object, object_last
    from all_phrases
    where head_last < object_first and type <> 'conj'
),

rivals as (
    select phrases.corpus, phrases.sentence_id, relation_id, steps.head as rival
    from phrases
    join steps
        on phrases.corpus = steps.corpus and phrases.sentence_id = steps.sentence_id
        and phrases.head_node = steps.object_node
    where head_last < phrase_start
    union
    select phrases.corpus, phrases.sentence_id, relation_id, arg_max(steps.object, steps.object_last)
    from phrases
    join steps
        on phrases.corpus = steps.corpus and phrases.sentence_id = steps.sentence_id
        and phrases.head_node = steps.head_node
    where steps.object_last < phrase_start
    group by phrases.corpus, phrases.sentence_id, relation_id
),

nearby as (
    select corpus, relation_id, string_agg(rival, ' | ' order by rival) as nearby_heads
    from rivals
    group by corpus, relation_id
),

choices as (
    select *, count(*) over (partition by corpus, relation_id, agrees, head) as votes from preposition_choice
),

verdicts as (
    select
        corpus,
        relation_id,
        string_agg(case when not agrees then run || ': ' || head end, ' | ' order by run) as parser_heads,
        max(case when not agrees then votes end) as against,
        count(case when agrees then 1 end) as agreeing
    from choices
    group by corpus, relation_id
),

corpora as (
    select corpus, corpus.conversion_version is not null as converted, count(run.run) as runs
    from corpus
    left join run using (corpus)
    group by corpus, corpus.conversion_version
)

select
    corpus, converted, sentence_id, type, head, preposition, object, nearby_heads, parser_heads,
    coalesce(against, 0) as against,
    coalesce(agreeing, 0) as agreeing,
    runs,
    phrases.line,
    text
from phrases
join sentence using (corpus, sentence_id)
join corpora using (corpus)
left join nearby using (corpus, relation_id)
left join verdicts using (corpus, relation_id)
where nearby_heads is not null or parser_heads is not null
order by against = runs and runs > 1 desc, against desc, agreeing, corpus, ordinal, relation_id
