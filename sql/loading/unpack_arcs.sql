-- Stores the arcs of the staged parses.
insert into source_arc (corpus, run, ordinal, label_set, head_position, dependent_position, label, line)
select $corpus, $run, ordinal, label_set, arc[1], arc[2], arc[3], arc[4]
from (select *, string_split(unnest(string_split(arcs, chr(30))), chr(31)) as arc from staged_parse where arcs <> '')
