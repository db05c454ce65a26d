-- A preposition has no complement.
-- One row is one such preposition: the dependent of iobj, pcomp or pmod, or a modifier that is never an adverb.
-- Fixed phrases such as "at least" pass. So do ranges such as "4 to 7", and words tagged as something else.
with completed as (
    select sentence_key, head_node as dependent_node
    from checked_relation
    where type in ('dobj', 'iobj', 'obj', 'pcomp', 'xcomp', 'ccomp', 'clausal', 'comp', 'arg', 'pmod', 'conj')
        or is_fixed_phrase(head, dependent)
    union all
    select sentence_key, dependent_node from checked_relation where is_fixed_phrase(dependent, head)
),

others as (
    select sentence_key, position as dependent_position
    from (
        select *, lag(form) over in_order as previous, lead(form) over in_order as following
        from checked_token
        window in_order as (partition by sentence_key order by position)
    )
    where is_fixed_phrase(form, following) or not regexp_matches(tag, '^(I|TO|RP|ADP|SCONJ|PART)')
        or form = 'to' and regexp_matches(previous, '\d') and regexp_matches(following, '\d')
)

select
    'warning' as severity, corpus, run, sentence_id, file, min(line) as line,
    format(
        'The preposition {} under {} has no complement. Add its dobj, pcomp, xcomp or ccomp; or make it ncmod prt.',
        dependent_node, min(head_node)
    ) as message
from checked_relation
anti join completed using (sentence_key, dependent_node)
anti join others using (sentence_key, dependent_position)
where dependent <> 'ellip' and (
    type in ('iobj', 'pcomp', 'pmod')
    or type in ('ncmod', 'xmod', 'cmod') and subtype is null and is_plain_preposition(dependent)
)
group by sentence_key, corpus, run, sentence_id, file, dependent_node
