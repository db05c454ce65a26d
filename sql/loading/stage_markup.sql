-- A table for the markup of incoming sentences. One row is one `Markup` record.
create temp table staged_markup as
select 0 as ordinal, 0 as file_number, * exclude (corpus, sentence_id) from markup limit 0
