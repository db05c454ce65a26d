-- The word layer: which gold token, term or part of a token each word means. Nothing else works this out.
-- One row is one relation of a corpus, where the run is NULL, or of a run's paired sentence.
from resolved_gold
union all
from resolved_output
