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

terms as (
    from term
    where corpus = corpus_name
    -- Where an id is repeated, scoring takes the first.
    qualify row_number() over (partition by sentence_id, term_id order by rowid) = 1
),

words as (
    select side, relation_id, slot, {
        'form': words.form,
        'spelling': spelling,
        'first_position': coalesce(
            case when term_match = 'head' then terms.last_position else terms.first_position end, words.position
        ),
        'last_position': coalesce(terms.last_position, words.position),
        'first_char': first_char,
        'last_char': last_char,
        'token': token.form,
        'term_words': string_split(terms.form, ' ')[case when term_match = 'head' then -1 else 1 end:]
            || ['*' || terms.term_id || '*', terms.form]
    } as word
    from placed_word(corpus_name, run_name) as words
    semi join faults using (side, relation_id)
    left join terms on words.sentence_id = terms.sentence_id and words.term_id = terms.term_id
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
passive_subjects as (
    select side, relation_id
    from written as subjects
    semi join written as passives
        on subjects.side = passives.side and subjects.sentence_id = passives.sentence_id
        and subjects.head = passives.head and coalesce(subjects.head_position = passives.head_position, true)
        and passives.type = 'passive'
    where type = 'ncsubj' and (select folds_passives from scheme where scheme = scheme_name)
)

select
    side,
    faults.sentence_id,
    relation_id,
    partner_id, -- The relation that it matched, where the scheme gives a match only part of the credit.
    cost, -- What it takes from the count of matches.
    type,
    subtype,
    head,
    dependent,
    coalesce(initial_gr, case when passive_subjects.side is not null then 'obj' end) as scored_initial_gr,
    '(' || concat_ws(
        ' ', type, case when 'subtype' in slots then coalesce(subtype, '_') end, head, dependent,
        case when 'initial_gr' in slots then coalesce(scored_initial_gr, '_') end
    ) || ')' as gr, -- The relation as text.
    line,
    heads.word as head_word,
    dependents.word as dependent_word
from faults
join written using (side, relation_id)
join gr_type using (type)
left join passive_subjects using (side, relation_id)
left join (from words where slot = 'head') as heads using (side, relation_id)
left join (from words where slot = 'dependent') as dependents using (side, relation_id)
