-- A verb has a second object but no first.
-- One row is one such obj2. In a passive ("Kim was given toys") the first object is the subject, so that passes.
with with_first_object as (
    select sentence_key, head_node from checked_relation where type in ('dobj', 'obj', 'passive') or initial_gr = 'obj'
)

select
    'warning' as severity, corpus, run, sentence_id, file, line,
    format('{} has the obj2 {} but no dobj. Add the dobj, or make this one dobj.', head_node, dependent_node) as message
from checked_relation
anti join with_first_object using (sentence_key, head_node)
where type = 'obj2'
