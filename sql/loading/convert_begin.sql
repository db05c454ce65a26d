-- Prepares to convert the parses of a run or corpus. One row is one batch of sentences.
create or replace temp table staged_conversion (
    ordinal integer, type varchar, subtype varchar, head varchar, dependent varchar, initial_gr varchar,
    head_position integer, dependent_position integer, head_term varchar, dependent_term varchar,
    rule varchar, line integer
);

create or replace temp view incoming_relation as
select
    *,
    rowid - (select min(rowid) from staged_conversion) + 1 as relation_id,
    null::integer as head_first_char,
    null::integer as head_last_char,
    null::integer as dependent_first_char,
    null::integer as dependent_last_char
from staged_conversion;

with sentences as (
    select ordinal, label_set, sum(count(*)) over (order by ordinal) // $words as batch
    from source_word
    where corpus = $corpus and run is not distinct from $run
    group by ordinal, label_set
)

select min(ordinal) as first_ordinal, max(ordinal) as last_ordinal, list(distinct label_set) as label_sets
from sentences
group by batch
order by batch
