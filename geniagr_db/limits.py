"""Sizes past which input is refused. Each is far above real use."""

LINE_CHARACTERS = 1_000_000
SENTENCE_CHARACTERS = 2_000_000
RECORD_BYTES = 50_000_000  # A PubMed record may list thousands of authors.
SENTENCE_TOKENS = 2_000
SENTENCE_RELATIONS = 2_000
LEMMA_GRAPH_NODES = 300  # Finding their tokens takes cubic time.
NESTING_DEPTH = 250
ERRORS_REPORTED = 10
RESAMPLES = 1_000_000
