-- Whether a word fits a pattern, ignoring case. In the pattern only * is special: it stands for any text.
-- Every word fits a NULL pattern.
-- Public: patterns
create macro fits_pattern(word, pattern) as
pattern is null or lower(word) like replace(
    replace(replace(replace(lower(pattern), '!', '!!'), '%', '!%'), '_', '!_'), '*', '%'
) escape '!'
