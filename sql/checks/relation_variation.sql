-- The same two words in the same context are related differently, or not at all, elsewhere in the corpus.
-- One row is one occurrence of an analysis that does not outnumber every other. The context is all that lies between
-- the words and one item on either side, ignoring case. Pairs more than ten items apart are not compared.
with pairs as (
    select
        sentence_key,
        least(head_place, dependent_place) as place,
        abs(head_place - dependent_place) as distance,
        min(line) as line,
        array_to_string(list_sort(list_distinct(list(
            written_relation(type, lower(subtype), lower(head), lower(dependent), initial_gr)
        ))), ' ') as analysis
    from checked_pair
    where distance between 1 and 10
    group by all
),

wordings as (
    select sentence_key, [''] || list(lower(form) order by place) || [''] as words
    from checked_item
    semi join pairs using (sentence_key)
    group by sentence_key
),

-- A conjunct rightly lacks the relations that its coordinator takes for it.
conjuncts as (
    select distinct sentence_key, dependent_node as node, true as is_conjunct from checked_relation where type = 'conj'
),

ends as (
    select corpus, run, sentence_key, place, form, is_conjunct is true as is_conjunct
    from checked_item
    left join conjuncts using (sentence_key, node)
    where is_certain
),

-- Every context opens with three items, and few openings recur, so only those are followed further.
openings as (
    select corpus, run, sentence_key, place, is_conjunct, words[place:place + 2] as opening
    from ends
    join wordings using (sentence_key)
    qualify count(*) over (partition by corpus, run, opening) > 1
),

distances as (
    select distinct corpus, run, opening, distance from openings join pairs using (sentence_key, place)
),

word_pairs as (
    select
        sentence.* exclude (line),
        words[openings.place:openings.place + distances.distance + 2] as subject,
        '"' || trim(array_to_string(subject, ' ')) || '"' as wording,
        coalesce(analysis, 'no relation of "' || subject[2] || '" and "' || lower(far.form) || '"') as analysis,
        coalesce(pairs.line, sentence.line) as line
    from openings
    join distances
        on openings.corpus = distances.corpus and openings.run is not distinct from distances.run
        and openings.opening = distances.opening
    join wordings on openings.sentence_key = wordings.sentence_key
    join checked_sentence as sentence on openings.sentence_key = sentence.sentence_key
    join ends as far
        on openings.sentence_key = far.sentence_key and openings.place + distances.distance = far.place
    left join pairs
        on openings.sentence_key = pairs.sentence_key and openings.place = pairs.place
        and distances.distance = pairs.distance
    where pairs.analysis is not null or not (openings.is_conjunct or far.is_conjunct)
)

from minority_analysis('word_pairs')
