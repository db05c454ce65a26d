-- Stands in for complete_words where no term or token could add to a relation. One row is one relation.
create or replace temp view completed_relation with (defer_binding) as
select *, null::integer as head_term_end, null::integer as dependent_term_end from incoming_relation
