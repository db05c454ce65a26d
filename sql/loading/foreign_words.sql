-- Stores the words of a run's relations that were not aligned and that their gold sentence does not have.
insert into foreign_word by name
with gold_words as (
    select sentence_id, unnest([head, dependent]) as form from relation where corpus = $corpus
    union all
    select sentence_id, form from token where corpus = $corpus
    union all
    select sentence_id, unnest(string_split(form, ' ')) from term where corpus = $corpus
),

system_words as (
    select
        corpus, run, sentence_id, system_ordinal, line,
        unnest([
            case when head_token is null and head_term is null then head end,
            case when dependent_token is null and dependent_term is null then dependent end
        ]) as form
    from resolved_output
    where corpus = $corpus and run = $run
)

from system_words
-- A word that joins several tokens stands for its last.
anti join (
    select distinct hash(sentence_id, last_token_of(case when $is_uncased then lower(form) else form end)) as known
    from gold_words
) on hash(sentence_id, last_token_of(form)) = known
where form <> 'ellip'
