-- Each sentence as a row of items, in which a term is one item. One row is one term, or one token outside any term.
with items as (
    select sentence_key, corpus, run, position, form, node, is_punctuation from checked_token where term_id is null
    union all
    select sentence_key, corpus, run, first_position, form, '*' || term_id || '*', false
    from checked_term
    where spanned_text is not null
)

select
    * exclude (position),
    row_number() over in_order as rank, -- The item's rank in its sentence, from 1.
    count_if(is_punctuation) over in_order as marks_so_far, -- How many punctuation marks there are up to this item.
    count_if(form in ('-', '/')) over in_order as joiners_so_far, -- How many of them may lie inside a name.
    count(*) over (partition by sentence_key, node) = 1
        as is_certain -- Whether no other item of the sentence is written the same.
from items
window in_order as (partition by sentence_key order by position, node rows unbounded preceding)
