"""Sizes past which input is refused. Each is far above real use."""

LINE_CHARACTERS = 1_000_000
SENTENCE_CHARACTERS = 2_000_000
RECORD_BYTES = 50_000_000  # A PubMed record may list thousands of authors.
SENTENCE_TOKENS = 2_000
SENTENCE_RELATIONS = 2_000
LEMMA_GRAPH_NODES = 300  # Finding their tokens takes cubic time.
NESTING_DEPTH = 250
ERRORS_REPORTED = 10
PATTERN_CHARACTERS = 2_000
PATTERN_RELATIONS = 8
PATTERN_PIECES = 3
MATCHES_LISTED = 500_000
MATCHES_COUNTED = 5_000_000
RESAMPLES = 1_000_000
FOREIGN_SHARE = 0.15  # Of a run's words, those that are not in their gold sentence. Real parsers give up to 0.04.
