"""Finds corpus sentences in the term files, though they may be tokenised, divided or spelt a little differently."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import LCSseq

from geniagr_db.alignment.sentences import Side, pair_sentences
from geniagr_db.loaders import genia
from geniagr_db.records import Sentence

# Shorter text, such as a copyright line, recurs from abstract to abstract.
_DISTINCTIVE_LETTERS = 30
_FEWEST_LETTERS_IF_INEXACT = 12
_LEAST_SIMILARITY = 88
_LEAST_SHARE_OF_WORDS = 0.75
_RARE_WORDS_TRIED = 3
_ABSTRACTS_TRIED_PER_WORD = 20


class Passage(NamedTuple):
    """The consecutive sentences of an abstract that a corpus sentence lies in."""

    abstract: genia.Abstract
    sentences: list[genia.MarkedSentence]
    is_certain: bool
    """Whether the corpus sentence is surely from this abstract, and does not merely share its text."""


class PassageFinder:
    """Ask for sentences in their corpus's order, since the one before settles which abstract a doubtful one is from."""

    def __init__(self, abstracts: Iterable[genia.Abstract]) -> None:
        self._by_id: dict[str | None, genia.Abstract] = {}
        self._by_key: dict[str, dict[genia.Abstract, list[genia.MarkedSentence]]] = defaultdict(dict)
        self._by_word: dict[str, list[genia.Abstract]] = defaultdict(list)
        self._previous: genia.Abstract | None = None
        self._taken: set[genia.MarkedSentence] = set()
        for abstract in abstracts:
            if abstract.id:
                self._by_id.setdefault(abstract.id, abstract)
            for sentence in abstract.sentences:
                self._by_key[sentence.key].setdefault(abstract, []).append(sentence)
            for word in abstract.words:
                self._by_word[word].append(abstract)

    def find(self, sentence: Sentence, key: str) -> Passage | None:
        """The passage for a sentence whose `text_key` is `key`."""
        likely = [abstract for abstract in (self._by_id.get(sentence.document_id), self._previous) if abstract]
        passage = (self._same(key, likely) or self._similar(sentence, key, likely)) if key else None
        self._previous = passage.abstract if passage and passage.is_certain else None
        return passage

    def _same(self, key: str, likely: list[genia.Abstract]) -> Passage | None:
        places = self._by_key.get(key)
        if not places:
            return None
        abstract = next((abstract for abstract in likely if abstract in places), next(iter(places)))
        sentence = next((found for found in places[abstract] if found not in self._taken), places[abstract][0])
        self._taken.add(sentence)
        is_distinctive = len(key) >= _DISTINCTIVE_LETTERS or sentence is abstract.sentences[0]
        is_certain = abstract in likely or (is_distinctive and all(other.id == abstract.id for other in places))
        return Passage(abstract, [sentence], is_certain)

    def _similar(self, sentence: Sentence, key: str, likely: list[genia.Abstract]) -> Passage | None:
        if len(key) < _FEWEST_LETTERS_IF_INEXACT:
            return None
        words = genia.words_of(" ".join(sentence.tokens))
        holders = sorted((self._by_word[word] for word in sorted(words) if word in self._by_word), key=len)
        sharing = [found for holder in holders[:_RARE_WORDS_TRIED] for found in holder[:_ABSTRACTS_TRIED_PER_WORD]]
        for abstract in dict.fromkeys([*likely, *(sharing if len(key) >= _DISTINCTIVE_LETTERS else ())]):
            if len(words & abstract.words) < _LEAST_SHARE_OF_WORDS * len(words):
                continue
            for group in pair_sentences(Side.of([key]), Side.of([found.key for found in abstract.sentences])):
                sentences = abstract.sentences[group.gold.start : group.gold.stop]
                if _has_most_of("".join(found.key for found in sentences), key, "" in sentence.tokens):
                    return Passage(abstract, sentences, is_certain=True)
        return None


def _has_most_of(passage: str, key: str, omits_tokens: bool) -> bool:
    return (
        fuzz.ratio(key, passage) >= _LEAST_SIMILARITY
        or (len(passage) > len(key) and fuzz.partial_ratio(key, passage) >= _LEAST_SIMILARITY)
        or (omits_tokens and LCSseq.similarity(key, passage) == len(key))
    )
