-- A character of a token as one number, so that tokens, their parts and terms all compare as ranges.
create macro text_offset(token_position, token_character) as
token_position * 1024 + least(token_character, 1023)
