-- All named entities: the terms that relations name, and the other entities. One row is one occurrence.
-- Public: patterns
select
    corpus, sentence_id, term_id as entity_id, sem, first_position, last_position, form, line,
    true as is_term -- Whether it is a row of `term`, rather than of `entity`.
from term
union all
select corpus, sentence_id, entity_id, sem, first_position, last_position, form, line, false from entity
