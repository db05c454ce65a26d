-- A word depends on two different heads, other than as a shared subject or the gap of a clause that modifies it.
-- One row is one such word. Text adjuncts do not count, since a quotation is a complement too.
with modified_by_clause as (
    select sentence_key, head_node as dependent_node from checked_relation where type in ('xmod', 'cmod', 'ta')
),

attachments as (
    select relation.*, modified.sentence_key is not null as may_be_gap
    from checked_relation as relation
    left join (select distinct * from modified_by_clause) as modified using (sentence_key, dependent_node)
    where is_dependent_certain and type <> 'ta' and type not like '%subj' and head_node <> dependent_node
        and head <> 'ellip' and not regexp_matches(lower(dependent), '^(wh(o|om|at|ich|ere|en)|how)$')
)

select
    'warning' as severity, corpus, run, sentence_id, file, max(line) as line,
    format(
        '{} is {} and also {}. Keep one head.',
        dependent_node, min(type || ' of ' || head_node), max(type || ' of ' || head_node)
    ) as message
from attachments
group by sentence_key, corpus, run, sentence_id, file, dependent_node
having min(type || ' ' || head_node) <> max(type || ' ' || head_node)
    and count_if(not (may_be_gap and (type like '%obj%' or type like 'arg%'))) > 1
