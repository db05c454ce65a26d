-- The rules for relations that no arc states. `understood_relation` applies them. One row is one rule.
from (
    values
    ('passive', 'passive', 'they were grown'),
    ('controlled-subject', 'ncsubj', 'CELLS tend to grow'),
    ('participle-subject', 'ncsubj', 'CELLS grown in serum'),
    ('gap-subject', 'ncsubj', 'CELLS we know are alive'),
    ('gap-object', 'dobj', 'CELLS we grew'),
    ('bare-auxiliary', 'aux', 'they WILL'),
    ('elided-head', 'ncmod', 'B and T cells')
) as rules (rule, makes, example)
