"""The layers that GENIA and PubMed add to a corpus: terms, and records of the abstracts."""
