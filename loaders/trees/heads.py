"""Finds the head child of a phrase. A verb heads its auxiliaries, and a copula heads its predicate."""

from collections.abc import Sequence
from itertools import zip_longest

from .constituent import NOUN_PHRASES, PUNCTUATION, VERBS, Constituent

_BE = frozenset({"be", "am", "is", "are", "was", "were", "been", "being", "'s", "'re", "'m", "ai"})
_HAVE = frozenset({"have", "has", "had", "having", "'ve", "'d"})
_AUXILIARIES = _BE | _HAVE | {"to", "do", "does", "did", "get", "gets", "got", "gotten", "getting"}
_TENSELESS = {"VP": ("VBN", "VBG"), "S": ("VP",)}

# Each step is a direction to search in and the categories sought. The first step that finds one decides.
_NOMINAL = (
    "last NN NNS NNP NNPS NX NML JJR WP; first NP WHNP PRP; last $ # ADJP FW NAC; last CD JJ;"
    "last JJS QP VBG VBN VB VBP VBZ VBD; last DT WDT RB"
)
_CLAUSAL = (
    "first VP; first S SQ SINV; first FRAG SBAR SBARQ; first ADJP UCP; first VBZ VBD VBP VB MD TO; last NP PP ADVP"
)
_PREPOSITIONAL = "last IN; last TO; last VBG VBN VBD RP FW JJ SYM CC; first PP WHPP"
_ADJECTIVAL = "first $ #; last JJ NN NNS NML QP VBN VBG; first ADJP; last JJR JJS; last DT RB RBR CD IN VBD FW"
_STEPS = {
    **dict.fromkeys(NOUN_PHRASES, _NOMINAL),
    **dict.fromkeys(("S", "SINV", "SQ", "SBARQ", "RRC"), _CLAUSAL),
    **dict.fromkeys(("PP", "WHPP"), _PREPOSITIONAL),
    **dict.fromkeys(("ADJP", "WHADJP", "JJP"), _ADJECTIVAL),
    # Taggers take verbs for nouns and adjectives, but a word that stands bare in a verb phrase is its verb.
    "VP": f"first {' '.join(VERBS)}; first NN NNS NNP JJ JJR IN POS SYM; first VP; first TO; first ADJP; first NP",
    "SBAR": "first S SQ SINV; first SBAR; first FRAG VP",
    "FRAG": "first VP; first NP; first S; first ADJP PP SBAR",
    "ADVP": "first ADVP IN RP; last RB RBR RBS JJ JJR JJS; last DT NN NNS NNP CD VBN FW; last NP ADJP",
    "WHADVP": "last WRB WHADVP",
    "QP": "last $ #; last NNS NN; last CD; last JJ PDT DT; last QP",
    "CONJP": "first CC; last RB; last VB JJ; last IN",
    "PRN": "first VP; first NP S SQ SINV SBAR; first ADJP PP ADVP UCP; last NN NNS NNP JJ",
}
_RULES = {
    category: [(words[0] == "last", frozenset(words[1:])) for words in map(str.split, steps.split(";"))]
    for category, steps in _STEPS.items()
}


def head_child(category: str, children: Sequence[Constituent]) -> Constituent:
    if len(children) == 1:
        return children[0]
    if category in ("VP", "SQ", "SINV") and (verb := _after_auxiliary(children)):
        return verb
    if category == "S" and sum(child.category in ("VP", "S") for child in children) > 1:
        children = _less_tenseless(children)
    if category in NOUN_PHRASES:
        children = _less_asides(category, children)
    for from_right, sought in _RULES.get(category, ()):
        for child in reversed(children) if from_right else children:
            if child.category in sought:
                return child
    words = [child for child in children if child.category not in PUNCTUATION] or children
    return words[-1 if category in NOUN_PHRASES else 0]


def _after_auxiliary(children: Sequence[Constituent]) -> Constituent | None:
    """What an auxiliary among the children introduces or, if it introduces nothing, that word."""
    for at, verb in enumerate(children):
        if not verb.is_phrase and (verb.word in _AUXILIARIES or verb.category == "MD"):
            for child in children[at + 1 :]:
                if child.category == "VP" or (child.category, child.tag, verb.word in _BE) == ("ADJP", "VBN", True):
                    return child
            return verb if verb.word != "to" else None
        if verb.category in VERBS:
            break
    return None


def _less_asides(category: str, children: Sequence[Constituent]) -> Sequence[Constituent]:
    """The head is not in brackets, nor before the hyphen of a compound, nor the state of "Reno, Nev."."""
    kept: list[Constituent] = []
    is_bracketed = False
    for child, following in zip_longest(children, children[1:]):
        if category == "NAC" and child.category == "," and kept:
            break
        if child.word == "-" and following and following.category == "NP" and not _opens_with(following, "DT"):
            kept.clear()
        elif child.category in ("-LRB-", "-RRB-"):
            is_bracketed = child.category == "-LRB-"
        elif not is_bracketed:
            kept.append(child)
    return kept or children


def _less_tenseless(children: Sequence[Constituent]) -> Sequence[Constituent]:
    """A participle or a clause without a subject is not the head of a sentence that has another."""
    kept = [child for child in children if not _opens_with(child, *_TENSELESS.get(child.category, ()))]
    rival = "VP" if any(child.category == "VP" for child in children) else "S"
    return kept if any(child.category == rival for child in kept) else children


def _opens_with(phrase: Constituent, *categories: str) -> bool:
    return next((child.category in categories for child in phrase.children if child.position), False)
