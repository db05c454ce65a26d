"""Settles the one label set of a file of dependency parses, and refuses those that cannot be converted."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import itemgetter

from geniagr_db.errors import InputError
from geniagr_db.files.source import Source
from geniagr_db.records import Parse, Sentence

# The labels that some label sets have and others lack.
_PREPOSITION_HEADED = "prep pobj pcomp acomp attr poss npadvmod quantmod predet preconj prt"
_BEFORE_UD2 = "dobj nsubjpass csubjpass auxpass neg"
_AFTER_STANFORD = "compound nummod acl nmod"
_UNIVERSAL = "case cop iobj nmod:poss acl:relcl compound:prt cc:preconj det:predet nmod:tmod nmod:npmod"
_TELLING_LABELS = {
    "ud2": f"{_AFTER_STANFORD} {_UNIVERSAL} obj obl nsubj:pass aux:pass flat fixed",
    "ud1": f"{_AFTER_STANFORD} {_UNIVERSAL} {_BEFORE_UD2} mwe name",
    "clearnlp": f"{_AFTER_STANFORD} {_PREPOSITION_HEADED} {_BEFORE_UD2} relcl agent dative oprd intj",
    "stanford": f"{_PREPOSITION_HEADED} {_BEFORE_UD2} cop iobj mwe nn num number rcmod vmod partmod infmod possessive",
}
_BASIC_LABELS = set(" ".join(_TELLING_LABELS.values()).split())
_COMMON_LABELS = ("nsubj", "det", "case", "prep", "advmod", "aux", "compound", "nn", "conj", "mark", "dobj", "dep")
_MALT_LABELS = ("sub", "sbj", "pmod", "vc", "prd", "sbar")
_POSSESSIVE_MARKS = ("'s", "’s", "'", "’", "s")

_SAMPLE_ARCS = 2_000
_STRAYS_IN_A_ROW = 5
_SUPPORTED = "Have the parser print Universal Dependencies, basic Stanford dependencies or Penn trees."
_label = itemgetter(2)


def with_one_label_set(source: Source, sentences: Iterator[Sentence], any_labels: bool) -> Iterator[Sentence]:
    """The sentences, with the label set that best explains the first ones' labels. `any_labels` allows "other"."""
    sample, arcs = [], 0
    for sentence in sentences:
        sample.append(sentence)
        arcs += len(sentence.parse.arcs) if sentence.parse else len(sentence.relations) * _SAMPLE_ARCS
        if arcs >= _SAMPLE_ARCS:
            break
    parses = [each.parse for each in sample if each.parse and each.parse.label_set in _TELLING_LABELS]
    if not parses:
        return chain(sample, sentences)
    try:
        label_set = _label_set(source, parses)
    except InputError:
        if not any_labels:
            raise
        label_set = "other"
    return _labelled(source, chain(sample, sentences), label_set)


def _label_set(source: Source, parses: Sequence[Parse]) -> str:
    written = Counter(arc.label for parse in parses for arc in parse.arcs)
    counts = Counter(label.lower() for label in written.elements())
    counts["case"] = sum(map(_prepositions_below_objects, parses))
    common, line = sum(counts[label] for label in _COMMON_LABELS), parses[0].nodes[0].line if parses[0].nodes else 1
    examples = ", ".join(label[:20] for label, _ in written.most_common(4))
    if sum(counts[label] for label in _MALT_LABELS) > common:
        raise source.error(
            line,
            f"the labels ({examples}) are those of Malt, GDep or CoNLL-2008, which are not converted. {_SUPPORTED}",
        )
    if common < (written.total() - 30) / 10:
        raise source.error(line, f"the labels ({examples}) are of no label set that is converted. {_SUPPORTED}")
    usual = "clearnlp" if "ROOT" in written else parses[0].label_set
    return max([usual, *_TELLING_LABELS], key=lambda name: sum(counts[each] for each in _TELLING_LABELS[name].split()))


def _labelled(source: Source, sentences: Iterator[Sentence], label_set: str) -> Iterator[Sentence]:
    is_ud, strays = label_set.startswith("ud"), 0
    for sentence in sentences:
        if (parse := sentence.parse) and parse.label_set in _TELLING_LABELS:
            # A language model's odd sentence is its own error, and no reason to refuse the rest.
            labels = set(map(_label, parse.arcs))
            if not source.is_lenient and (sign := _sign_of_enhancement(parse, labels, is_ud)):
                raise source.error(
                    sentence.line,
                    f"these are enhanced or collapsed dependencies: the sentence has {sign}. "
                    "Have the parser print basic dependencies.",
                )
            if "pobj" in labels:
                strays = strays + 1 if is_ud else 0
            elif "case" in labels and (is_ud or _prepositions_below_objects(parse)):
                strays = 0 if is_ud else strays + 1
            if strays == _STRAYS_IN_A_ROW and not source.is_lenient:
                raise source.error(
                    sentence.line,
                    f"the file's label set is {label_set}, but the sentences here have another. "
                    "Keep each label set in a file of its own.",
                )
            if parse.label_set != label_set:
                sentence.parse = parse._replace(label_set=label_set)
        yield sentence


def _prepositions_below_objects(parse: Parse) -> int:
    """ClearNLP has the label `case` too, but only for a possessive."""
    marks = {node.position for node in parse.nodes if node.form.lower() in _POSSESSIVE_MARKS}
    return sum(arc.label.lower() == "case" and arc.dependent_position not in marks for arc in parse.arcs)


def _sign_of_enhancement(parse: Parse, labels: set[str], is_ud: bool) -> str | None:
    """What shows that the dependencies are not basic, such as `obl:in` beside the word "in"."""
    if is_ud and len(parse.arcs) > len(parse.nodes):
        return "a word with two heads"
    for label in sorted(label for label in labels - _BASIC_LABELS if not label.isalpha() or label == "ref"):
        kind, _, word = label.lower().replace("_", ":").partition(":")
        if word and kind in ("nmod", "obl", "acl", "advcl"):
            is_enhanced = word.partition(":")[0] in _markers(parse)
        else:
            is_enhanced = word == "xsubj" or (kind in ("prep", "prepc", "conj") if word else is_ud and kind == "ref")
        if is_enhanced:
            return f"the label {label[:40]}"
    return None


def _markers(parse: Parse) -> set[str]:
    places = {arc.dependent_position for arc in parse.arcs if arc.label.lower() in ("case", "mark")}
    return {node.form.lower() for node in parse.nodes if node.position in places}
