-- The last token of a word that joins several, as Merrill_Lynch does. Any other word is its own.
create macro last_token_of(word) as
case when contains(word, '_') or contains(word, ' ') then regexp_extract(word, '[^_ ]*$') else word end
