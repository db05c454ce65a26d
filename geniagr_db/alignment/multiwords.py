"""Aligns words that need not spell their token, as "de" and "le" do not spell "du".

As the UD metrics define it, tokens align by their characters, and the words under multiword tokens by their forms.
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from geniagr_db.alignment.tokens import Link, equal_stretches

_Spans = dict[tuple[int, int], range]
"""The words of the token at each span of characters."""


class Token(NamedTuple):
    """A token as written, and the indexes of its words."""

    form: str
    words: range


def written_tokens(words: Sequence[str], multiwords: Mapping[int, Token]) -> list[Token]:
    """`multiwords` are keyed by their first word."""
    tokens, index = [], 0
    while index < len(words):
        token = multiwords.get(index)
        if not token or not index < token.words.stop <= len(words):
            token = Token(words[index], range(index, index + 1))
        tokens.append(token)
        index = token.words.stop
    return [Token("".join(form.split()), span) for form, span in tokens if form.strip()]


def relink(
    links: list[Link], ours: list[Token], theirs: list[Token], our_words: Sequence[str], their_words: Sequence[str]
) -> list[Link]:
    """Links that were made by the words' characters, corrected wherever the written tokens have the same text."""
    found = {link.system: link._replace(same_token=None) for link in links}
    for our_start, our_stop, start, stop in equal_stretches(
        *([token.form for token in side] for side in (ours, theirs))
    ):
        our_spans, their_spans = _spans(ours[our_start:our_stop]), _spans(theirs[start:stop])
        same: dict[int, int] = {}
        for left, right, is_multiword in _regions(our_spans, their_spans):
            forms = [our_words[at].lower() for at in left], [their_words[at].lower() for at in right]
            same.update((left[i], right[j]) for i, j in (_common(*forms) if is_multiword else [(0, 0)]))
        for span, words in our_spans.items():
            twin = their_spans.get(span)
            for word in words:
                link = found.get(word)
                if word in same:
                    link = Link(word, same[word])
                elif twin and not (link and link.gold in twin):
                    link = Link(word, twin[-1])
                if link:
                    found[word] = link._replace(is_same_word=word in same, same_token=twin[0] if twin else None)
    return sorted(found.values())


def _spans(tokens: list[Token]) -> _Spans:
    bounds = accumulate((len(token.form) for token in tokens), initial=0)
    return {span: token.words for span, token in zip(pairwise(bounds), tokens, strict=True)}


def _regions(ours: _Spans, theirs: _Spans) -> Iterator[tuple[list[int], list[int], bool]]:
    """Each side's words under multiword tokens that overlap each other, and under any other span that both have."""
    regions: list[list[int]] = []
    for start, stop in sorted(span for side in (ours, theirs) for span, words in side.items() if len(words) > 1):
        if regions and start < regions[-1][1]:
            regions[-1][1] = max(regions[-1][1], stop)
        else:
            regions.append([start, stop])
    inside: list[tuple[list[int], list[int]]] = [([], []) for _ in regions]
    for side, spans in enumerate((ours, theirs)):
        for span, words in spans.items():
            at = bisect_right(regions, span[0], key=lambda region: region[0]) - 1
            if at >= 0 and span[1] <= regions[at][1]:
                inside[at][side].extend(words)
            elif not side and span in theirs:
                yield [*words], [*theirs[span]], False
    yield from ((left, right, True) for left, right in inside)


def _common(ours: list[str], theirs: list[str]) -> Iterator[tuple[int, int]]:
    """A longest common subsequence, which takes our earliest words."""
    from rapidfuzz.distance import LCSseq

    i = j = 0
    while i < len(ours) and j < len(theirs):
        if ours[i] == theirs[j]:
            yield i, j
            i, j = i + 1, j + 1
        elif LCSseq.similarity(ours[i:], theirs[j + 1 :]) == LCSseq.similarity(ours[i:], theirs[j:]):
            j += 1
        else:
            i += 1
