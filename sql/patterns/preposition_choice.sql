-- The head that each run chose for each of a corpus's prepositional phrases. One row is one phrase and run.
-- Words are compared by position where both sides have one, otherwise by spelling. There is no row if the run leaves
-- the preposition unattached, or if a repeated preposition leaves it unclear which attachment is the run's.
-- Public: patterns
with candidates as (
    select
        phrases.corpus,
        phrases.sentence_id,
        phrases.relation_id,
        choices.run,
        choices.relation_id as choice_id,
        choices.head,
        coalesce(
            head_token between head_first and head_last, choices.head_word = phrases.head or choices.head = phrases.head
        ) as agrees
    from prepositional_phrase as phrases
    join run_preposition as choices
        on phrases.corpus = choices.corpus and phrases.sentence_id = choices.sentence_id
        and phrases.preposition = choices.preposition
        and coalesce(phrases.preposition_position = choices.preposition_position, true)
),

-- An attachment that agrees with one phrase is no rival for another.
claims as (
    select
        *,
        bool_or(agrees) over (partition by corpus, run, choice_id)
        or bool_or(agrees) over (partition by corpus, run, relation_id) as is_claimed
    from candidates
),

unclaimed as (
    select
        *,
        min(head) over of_phrase = max(head) over of_phrase
        and count(*) over (partition by corpus, run, choice_id) <= count(*) over of_phrase as is_only_choice
    from claims
    where agrees or not is_claimed
    window of_phrase as (partition by corpus, run, relation_id)
)

select
    corpus,
    sentence_id,
    relation_id, -- The corpus's relation that attaches the phrase.
    run,
    min(head) as head, -- The word or term that the run attaches it to.
    bool_or(agrees) as agrees -- Whether that is the corpus's head too, whatever the type.
from unclaimed
where agrees or is_only_choice
group by corpus, sentence_id, relation_id, run
