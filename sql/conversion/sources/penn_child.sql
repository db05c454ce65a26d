-- The head-marked arcs of Penn trees, with their labels taken apart and their words looked up.
-- One row is one child of a phrase other than its head child, or one empty child that has an antecedent.
create macro penn_child(corpus_name, run_name, first_ordinal, last_ordinal) as table
with tagged_word as materialized (
    select ordinal, position, lower(form) as form, tag
    from source_words(corpus_name, run_name, first_ordinal, last_ordinal)
    where label_set = 'penn'
),

split_label as (
    select ordinal, head_position, dependent_position, string_split(label, ' ') as parts
    from arcs_as_given(corpus_name, run_name, first_ordinal, last_ordinal, ['penn'])
)

select
    arc.ordinal,
    arc.head_position,
    arc.dependent_position,
    case
        when arc.parts[1] in ('NX', 'NML', 'NAC', 'WHNP') then 'NP'
        when arc.parts[1] in ('PRN', 'FRAG') and arc.parts[2] = 'VP' then 'S' -- As in ", he said,".
        when arc.parts[1] = 'WHPP' then 'PP'
        when arc.parts[1] in ('WHADJP', 'JJP') then 'ADJP'
        else arc.parts[1]
    end as phrase, -- The category of the phrase, with the kinds of noun phrase as one.
    arc.parts[2] as head_child, -- The category of the phrase's head child.
    regexp_extract(arc.parts[3], '^-[A-Z]+-|^[^-]*') as child, -- The category of this child.
    string_split(arc.parts[3], '-')[2:] as function_tags, -- This child's function tags.
    arc.parts[4] as trace, -- The kind of empty element that this child is, or NULL if it has words.
    -- Whether this child comes before the head child. Of empty children, only a subject does.
    case when trace is null then arc.dependent_position < arc.head_position else phrase = 'S' end as is_before,
    head.form in (select word from word_class where class = 'be') as is_copula, -- Whether the head word is "be".
    head.tag as head_tag, -- The tag of the phrase's head word.
    dependent.form as child_word, -- This child's head word, in lower case.
    dependent.form in (select word from word_class where class in ('time', 'month'))
        as is_time_noun, -- Whether this child's head word names a time.
    dependent.tag as child_tag -- The tag of this child's head word.
from split_label as arc
inner join tagged_word as dependent on arc.ordinal = dependent.ordinal and arc.dependent_position = dependent.position
left join tagged_word as head on arc.ordinal = head.ordinal and arc.head_position = head.position
