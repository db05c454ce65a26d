"""Finds the head child of a phrase. As in Stanford dependencies, content words head auxiliaries and copulas."""

from collections.abc import Sequence

from .constituent import NOUN_PHRASES, PUNCTUATION, VERBS, Constituent

_BE = frozenset({"be", "am", "is", "are", "was", "were", "been", "being", "'s", "'re", "'m", "ai"})
_HAVE = frozenset({"have", "has", "had", "having", "'ve", "'d"})
_AUXILIARIES = _BE | _HAVE | {"do", "does", "did", "get", "gets", "got", "gotten", "getting"}

# Each step is a direction to search in and the categories sought. The first step that finds one decides.
_NOMINAL = "last NN NNS NNP NNPS NX NML JJR WP; first NP WHNP PRP; last $ # ADJP FW; last CD; last JJ JJS QP DT WDT RB"
_CLAUSAL = "first VP; first S SQ SINV; first FRAG SBAR SBARQ; first ADJP UCP; first VBZ VBD VBP VB MD TO; last NP"
_PREPOSITIONAL = "last IN; last TO; last VBG VBN RP FW JJ SYM; first PP WHPP"
_ADJECTIVAL = "first $ #; last JJ NN NNS NML QP VBN VBG; first ADJP; last JJR JJS; last DT RB RBR CD IN VBD FW"
_STEPS = {
    **dict.fromkeys(NOUN_PHRASES, _NOMINAL),
    **dict.fromkeys(("S", "SINV", "SQ", "SBARQ", "RRC"), _CLAUSAL),
    **dict.fromkeys(("PP", "WHPP"), _PREPOSITIONAL),
    **dict.fromkeys(("ADJP", "WHADJP", "JJP"), _ADJECTIVAL),
    "VP": f"first {' '.join(VERBS)}; first VP; first TO; first ADJP; first NN NNS JJ; first NP",
    "SBAR": "first S SQ SINV; first SBAR; first FRAG VP",
    "ADVP": "first ADVP IN; last RB RBR RBS JJ JJR JJS; last RP DT NN NNS NNP CD NP VBN FW ADJP",
    "WHADVP": "last WRB WHADVP",
    "QP": "last $ #; last NNS NN; last CD; last JJ PDT DT; last QP",
    "CONJP": "last RB; last CC; last VB JJ; last IN",
    "PRN": "first VP S SQ SINV SBAR; first NP; first ADJP PP ADVP; last NN NNS NNP JJ",
}
_RULES = {
    category: [(words[0] == "last", frozenset(words[1:])) for words in map(str.split, steps.split(";"))]
    for category, steps in _STEPS.items()
}


def head_child(category: str, children: Sequence[Constituent], is_existential: bool = False) -> Constituent:
    """After an existential "there", "be" is a verb in its own right."""
    if len(children) == 1:
        return children[0]
    if category in ("VP", "SQ", "SINV") and (predicate := _predicate(category, children, is_existential)):
        return predicate
    for from_right, sought in _RULES.get(category, ()):
        for child in reversed(children) if from_right else children:
            if child.category in sought:
                return child
    words = [child for child in children if child.category not in PUNCTUATION] or children
    return words[-1 if _STEPS.get(category) is _NOMINAL else 0]


def _predicate(category: str, children: Sequence[Constituent], is_existential: bool) -> Constituent | None:
    """What an auxiliary or a copula among the children introduces."""
    at = next((at for at, child in enumerate(children) if child.category in VERBS or child.category == "TO"), None)
    if at is None:
        return None
    verb, rest = children[at], children[at + 1 :]
    phrase = next((child for child in rest if child.category == "VP"), None)
    if phrase and (verb.word in _AUXILIARIES or verb.category in ("MD", "TO")):
        return phrase
    if verb.word not in _BE or is_existential:
        return None
    if category != "VP":
        rest = rest[1:]  # The subject comes between an inverted verb and its predicate.
    predicates = (child for child in rest if child.category in ("ADJP", "NP", "UCP"))
    return next((child for child in predicates if not {"TMP", "ADV"}.intersection(child.functions)), None)
