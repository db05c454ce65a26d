-- The relations that cost a run recall or precision, with all that their words may stand for.
-- One row is one gold or system relation.
create macro faulty_relation(corpus_name, run_name, scheme_name, slot_mode, term_match) as table
with faults as materialized (
    select
        sentence_id,
        unnest(['gold', 'system']) as side,
        unnest([gold_id, system_id]) as relation_id,
        unnest([system_id, gold_id]) as partner_id,
        unnest([gold - matched, system - matched]) as cost
    from outcome(corpus_name, run_name, scheme_name, slot_mode, term_match)
    where gold > matched or system > matched
),

words as (
    select side, relation_id, slot, {
        'form': words.form,
        'spelling': spelling,
        'first_position': coalesce(terms.first_position, words.position),
        'last_position': coalesce(terms.last_position, words.position),
        'first_char': first_char,
        'last_char': last_char,
        'token': token.form,
        'term_words': terms.words
    } as word
    from placed_word(corpus_name, run_name) as words
    semi join faults using (side, relation_id)
    left join gold_referent(corpus_name, term_match) as terms
        on words.sentence_id = terms.sentence_id and words.term_id = terms.name
    left join (from token where corpus = corpus_name) as token
        on words.sentence_id = token.sentence_id and words.position = token.position
),

written as not materialized (
    select 'gold' as side, sentence_id, relation_id, type, subtype, head, dependent, initial_gr, head_position, line
    from relation
    where corpus = corpus_name
    union all
    select 'system', sentence_id, relation_id, type, subtype, head, dependent, initial_gr, head_position, line
    from system_output
    where corpus = corpus_name and run = run_name
),

-- Unless the passive is shown where it is scored, two subjects that differ in voice would look the same.
passives as (
    select side, sentence_id, list({'form': head, 'position': head_position}) as verbs
    from written
    where type = 'passive' and (select folds_passives from scheme where scheme = scheme_name)
    group by side, sentence_id
)

select
    side,
    sentence_id,
    relation_id,
    partner_id, -- The relation that it matched, where the scheme gives a match only part of the credit.
    cost, -- What it takes from the count of matches.
    type,
    subtype,
    head,
    dependent,
    folded_initial_gr(type, initial_gr, head, head_position, verbs) as scored_initial_gr,
    written_relation(type, subtype, head, dependent, scored_initial_gr) as gr, -- The relation as text.
    line,
    heads.word as head_word,
    dependents.word as dependent_word
from faults
join written using (side, sentence_id, relation_id)
left join passives using (side, sentence_id)
left join (from words where slot = 'head') as heads using (side, relation_id)
left join (from words where slot = 'dependent') as dependents using (side, relation_id)
