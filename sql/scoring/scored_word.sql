-- A head or dependent as scoring compares it. Its `start` and `stop` bound the gold text that stands for it, counted
-- in 1,024ths of a token so that tokens, their parts and terms all compare as ranges. They are NULL if not trusted.
create macro scored_word(word, spelling, term_id, first_token, last_token, from_char, to_char, is_trusted, is_uncased) as
{
    'form': case when is_uncased then lower(word) else word end,
    'spelling': case when last_token = 0 then '' when is_uncased then lower(spelling) else spelling end,
    'term': term_id,
    'start': case when is_trusted then first_token * 1024 + least(coalesce(from_char, 0), 1023) end,
    'stop': case when is_trusted then last_token * 1024 + least(to_char, 1023) end
}
