"""Finds corpus sentences in the term files, though they may be tokenised, divided or spelt a little differently."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from geniagr_db.alignment.sentences import pair_sentences, text_key
from geniagr_db.loaders import genia
from geniagr_db.records import Sentence

# Shorter text, such as a copyright line, recurs from abstract to abstract.
_DISTINCTIVE_LETTERS = 30


class Passage(NamedTuple):
    """The consecutive sentences of an abstract that a corpus sentence lies in."""

    abstract: genia.Abstract
    sentences: list[genia.MarkedSentence]
    is_certain: bool
    """Whether the corpus sentence is surely from this abstract, and does not merely share its text."""


def passages(sentences: Sequence[Sentence], abstracts: Sequence[genia.Abstract]) -> Iterator[Passage | None]:
    """The passage for each sentence. One that the corpus repeats shares the passage of its first copy."""
    marked = [(abstract, sentence) for abstract in abstracts for sentence in abstract.sentences]
    holders = Counter(key for _, key in {(abstract.id, sentence.key) for abstract, sentence in marked})
    texts = [genia.characters_of(" ".join(sentence.tokens)) for sentence in sentences]
    groups = pair_sentences(texts, [sentence.characters for _, sentence in marked])
    spans = {index: group.theirs for group in groups for index in group.ours}
    copies = {text_key(texts[index]): span for index, span in reversed(spans.items())}
    previous = None
    for index, (sentence, key) in enumerate(zip(sentences, map(text_key, texts), strict=True)):
        passage = None
        if key and (span := spans.get(index) or copies.get(key)):
            abstract, first = marked[span.start]
            is_distinctive = holders[key] < 2 and (len(key) >= _DISTINCTIVE_LETTERS or first is abstract.sentences[0])
            is_certain = is_distinctive or abstract is previous or abstract.id == sentence.document_id
            passage = Passage(abstract, [marked[at][1] for at in span], is_certain)
        previous = passage.abstract if passage and passage.is_certain else None
        yield passage
