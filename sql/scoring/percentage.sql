-- A ratio in percent. NULL where there is nothing to divide by.
-- Public: scores
create macro percentage(part, whole) as
100.0::double * part / nullif(whole, 0)
