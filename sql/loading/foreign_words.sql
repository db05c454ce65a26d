-- Stores the words of a run's relations that were not aligned and that their gold sentence does not have.
insert into foreign_word by name
with gold_words as (
    select sentence_id, head as form from relation where corpus = $corpus
    union all
    select sentence_id, dependent from relation where corpus = $corpus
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
where form <> 'ellip' and hash(sentence_id, last_token_of(form)) not in (
    select hash(sentence_id, last_token_of(case when $is_uncased then lower(form) else form end)) from gold_words
)
