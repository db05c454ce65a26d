-- One signature for several scores: every part that any of theirs has, once.
create macro joined_signature(signatures) as
array_to_string(list_filter(
    string_split(array_to_string(signatures, '|'), '|'),
    lambda part, i: list_position(string_split(array_to_string(signatures, '|'), '|'), part) = i
), '|')
