-- F in percent, from the matches and the number of gold and system relations together.
create macro f_score(matches, relations) as
percentage(2 * matches, relations)
