-- What became of every bracket under `evalb`. One row is a pair over the same words, or a bracket without a partner.
create macro bracket_outcome(corpus_name, run_name) as table
with words as materialized (
    from evalb_word(corpus_name, run_name)
),

brackets as (
    select
        firsts.is_gold,
        firsts.sentence_id,
        case category when 'PRT' then 'ADVP' else category end as type,
        firsts.counted - firsts.is_counted::integer + 1 as first_word,
        lasts.counted as last_word,
        firsts.forms,
        constituent_id,
        line
    from (select run is null as is_gold, * from constituent) as phrases
    join words as firsts using (is_gold, ordinal)
    join words as lasts using (is_gold, ordinal)
    where corpus = corpus_name and coalesce(run = run_name, true) and category <> 'ROOT'
        and firsts.position = first_position and lasts.position = last_position and first_word <= last_word
),

-- Equal brackets pair off first with first. What is left over the same words pairs off as a wrong label.
equal_turns as (
    select *, row_number() over (partition by sentence_id, first_word, last_word, type, is_gold order by constituent_id)
        as turn
    from brackets
),

turns as (
    select
        * exclude (turn),
        case
            when is_matched then type || turn
            else (row_number() over (
                partition by sentence_id, first_word, last_word, is_matched, is_gold order by type, turn
            ))::varchar
        end as turn
    from (
        select *, count(*) over (partition by sentence_id, first_word, last_word, type, turn) = 2 as is_matched
        from equal_turns
    )
)

select
    sentence_id,
    case
        when systems.type is null then 'missing'
        when golds.type is null then 'spurious'
        when golds.type <> systems.type then 'wrong type'
        else 'matched'
    end as status,
    golds.type as gold_type,
    systems.type as system_type,
    null::varchar as gold_head,
    null::varchar as system_head,
    array_to_string(golds.forms[first_word:last_word], ' ') as gold_dependent,
    array_to_string(systems.forms[first_word:last_word], ' ') as system_dependent,
    gold_dependent || ':' || last_word as gold_words,
    system_dependent || ':' || last_word as system_words,
    golds.line as gold_line,
    systems.line as system_line,
    last_word - first_word as tokens_apart
from (from turns where is_gold) as golds
full join (from turns where not is_gold) as systems using (sentence_id, first_word, last_word, turn)
