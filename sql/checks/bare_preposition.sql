-- A preposition has no complement.
-- One row is one such preposition: the dependent of iobj, pcomp or pmod, or a modifier that is never an adverb.
with completed as (
    select sentence_key, head_node as dependent_node
    from checked_relation
    where type in ('dobj', 'iobj', 'obj', 'pcomp', 'xcomp', 'ccomp', 'clausal', 'comp', 'arg', 'pmod', 'conj')
        or lower(head) = 'at' and lower(dependent) in ('least', 'most', 'best', 'all', 'first', 'last', 'once')
)

select
    'warning' as severity, corpus, run, sentence_id, file, min(line) as line,
    format(
        'The preposition {} under {} has no complement. Add its dobj, pcomp, xcomp or ccomp; or make it ncmod prt.',
        dependent_node, min(head_node)
    ) as message
from checked_relation
anti join completed using (sentence_key, dependent_node)
where dependent <> 'ellip' and (
    type in ('iobj', 'pcomp', 'pmod')
    or type in ('ncmod', 'xmod', 'cmod') and subtype is null and is_plain_preposition(dependent)
)
group by sentence_key, corpus, run, sentence_id, file, dependent_node
