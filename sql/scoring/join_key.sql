-- A number that two relations of a sentence share if their words could agree. It only narrows the search.
create macro join_key(head, has_inexact_head, dependent, has_inexact_dependent) as
hash(case when has_inexact_head then '' else head end, case when has_inexact_dependent then '' else dependent end)
