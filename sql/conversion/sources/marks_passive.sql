-- Whether an auxiliary, in lower case, makes the past participle after it passive.
create macro marks_passive(auxiliary) as
regexp_full_match(auxiliary, 'be|am|is|are|was|were|been|being|''s|''re|''m|g[eo]t.*')
