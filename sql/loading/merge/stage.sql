-- The tables in which a merge is given its alignment. A side is a, b, base, or into for the new corpus.
create temp table staged_side (side varchar, corpus varchar);

-- A passage is the sentences that are versions of one text. Sides with the same text have the same `version`.
-- It `is_alike` if each side has one sentence, with the same tokens.
create temp table staged_member (passage integer, side varchar, sentence_id varchar, version integer, is_alike boolean);

-- In other passages, a token has the same `word` number on every side that has it.
create temp table staged_link (side varchar, sentence_id varchar, position integer, word integer)
