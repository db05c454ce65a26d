-- A coordinator has only one conjunct.
-- One row is one such coordinator. One passes if it opens its sentence ("But it failed") or a text adjunct
-- ("the protein, or p65, binds"), or follows a bracket ("CD28 (but not CD2)").
with openers as (
    select sentence_key, arg_min(node, position) as head_node
    from checked_token
    where not is_punctuation
    group by sentence_key
    union all
    select sentence_key, node
    from checked_token
    qualify lag(form) over (partition by sentence_key order by position) = '('
    union all
    select sentence_key, dependent_node from checked_relation where type = 'ta'
)

select
    'warning' as severity, corpus, run, sentence_id, file, min(line) as line,
    format('{} has only the conjunct {}. Add a conj for each of the others.', head_node, min(dependent_node)) as message
from checked_relation
anti join openers using (sentence_key, head_node)
where type = 'conj' and not regexp_matches(head, '^\p{Lu}\p{Ll}') and head_position is distinct from 1
group by sentence_key, corpus, run, sentence_id, file, head_node
having count(*) = 1
