-- Puts its document's id before each staged sentence's, for files whose ids start again in each document.
update staged_sentence set stated_id = document_id || '.' || stated_id
where document_id is not null and stated_id is not null
