-- Whether both words of a scored_relation are in a term: by position where they have one, otherwise by spelling.
create macro lies_within(first_position, last_position, words, head, dependent) as
coalesce(head.stop // 1024 between first_position and last_position, head.form in words)
and coalesce(dependent.stop // 1024 between first_position and last_position, dependent.form in words)
-- One word of the term cannot be both ends.
and (
    head.form <> dependent.form or head.stop // 1024 <> dependent.stop // 1024
    or len(list_filter(words, lambda word: word = head.form)) > 1
)
