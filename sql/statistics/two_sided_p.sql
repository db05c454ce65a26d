-- The share of a group's `chance` values that are at least as far from 0 as the observed one, which counts as one more.
-- The margin keeps rounding from breaking exact ties.
create macro two_sided_p(chance, observed) as
(1 + count_if(abs(chance) >= abs(observed) - 1e-9)) / (1 + count(chance))
