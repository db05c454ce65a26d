-- Sentences whose id or number an earlier one has. One row is one of the first few.
with named as (
    select ordinal, file, line, coalesce(stated_id, stated_number::varchar, ordinal::varchar) as name
    from staged_sentence
    -- A parser's own ids may start again in each document; its text then decides.
    where $is_corpus or (stated_number is not null and tokens is null)
),

firsts as (
    select name, min(ordinal) as ordinal from named group by name having count(*) > 1
)

select repeats.file, repeats.line, name, original.file as first_file, original.line as first_line
from named as repeats
join firsts using (name)
join staged_sentence as original on firsts.ordinal = original.ordinal
where repeats.ordinal > firsts.ordinal
order by repeats.ordinal
limit 5
