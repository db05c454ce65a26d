-- Whether both words of a relation are in a term: by position where they have one, otherwise by spelling.
create macro lies_within(first_position, last_position, words, head, head_token, dependent, dependent_token) as
coalesce(head_token between first_position and last_position, head in words)
and coalesce(dependent_token between first_position and last_position, dependent in words)
-- One word of the term cannot be both ends.
and (head <> dependent or head_token <> dependent_token or len(list_filter(words, lambda word: word = head)) > 1)
