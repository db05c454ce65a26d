"""For each check, sentences that trigger it and near misses that do not."""

from typing import NamedTuple
from xml.sax.saxutils import escape


class Case(NamedTuple):
    """Relations lie between bars. A term is `id span text`, or `id span text/class`."""

    text: str
    relations: str
    terms: str = ""
    notes: str = ""

    def xml(self, name):
        terms = ""
        for term in filter(None, self.terms.split("|")):
            term_id, span, rest = term.strip().split(" ", 2)
            form, _, sem = rest.partition("/")
            given = {"id": term_id, "span": span, "sem": sem or "_"}
            attributes = " ".join(f'{key}="{value}"' for key, value in given.items() if value != "_")
            terms += f"<term {attributes}>{form}</term>\n"
        relations = "".join(f"({relation.strip()})\n" for relation in self.relations.split("|") if relation.strip())
        return (
            f'<sentence id="{name}">\n<named_entities>{terms}</named_entities>\n'
            f"<sentence_form>{escape(self.text)}</sentence_form>\n<rasp>\n{relations}</rasp>{self.notes}</sentence>\n"
        )


def corpus_xml(cases):
    return "<corpus>\n" + "".join(case.xml(name) for name, case in cases.items()) + "</corpus>\n"


def grow(relations="ncsubj grow:3 *T1* _", terms="T1 1:2 T cells", text="T cells grow ."):
    return Case(text, relations, terms)


def ate(more, text="cats ate fish"):
    return Case(text, f"ncsubj ate:2 cats:1 _ | {more}")


GAP = "conj and:3 rose:2 | ncsubj rose:2 A:1 _ | conj and:3 {0} | ncsubj {0} B:4 _"
PASSIVE = "aux fed:3 were:2 | ncsubj fed:3 mice:1 {}"
SPLIT = "ncsubj grow:2 {} _"

# Each check: what triggers it, and what does not.
CASES = {
    "word-not-in-sentence": (
        [ate("dobj ate:2 dish:3"), ate("dobj ate:2 fis"), ate("dobj ate:2 fish:3", "cats ate dog-fish")],
        [ate("dobj ate:2 fish:1"), ate("dobj ate:2 ellip"), ate("dobj ate:2 Inc.", "cats ate Inc.,")],
    ),
    "wrong-position": (
        [
            ate("dobj ate:2 fish:1"),
            ate("dobj ate:2 fish:9"),
            Case("B-cells grow", SPLIT.format("cells:1[2:6]")),
            Case("B-cells grow", SPLIT.format("cells:1[3:9]")),
        ],
        [ate("dobj ate:2 fish:3"), ate("dobj ate:2 dish:3"), Case("B-cells grow", SPLIT.format("cells:1[3:7]"))],
    ),
    "missing-term-id": ([grow("ncsubj grow:3 *T9* _"), grow("ncsubj grow:3 cells:2 _", "_ 1:2 T cells")], [grow()]),
    "repeated-term-id": (
        [grow(terms="T1 1:2 T cells | T1 4:5 very fast", text="T cells grow very fast")],
        [grow(terms="T1 1:2 T cells | T2 4:5 very fast", text="T cells grow very fast")],
    ),
    "span-out-of-range": (
        [grow(terms=f"T1 {span} T cells") for span in ("4:5", "0:1", "2:1", "_")],
        [grow(terms="T1 3:4 grow .")],
    ),
    "overlapping-terms": (
        [grow(terms="T1 1:2 T cells | T2 2:3 cells grow"), grow(terms="T1 1:4 T cells grow . | T2 2:3 cells grow")],
        [grow(terms="T1 1:2 T cells | T2 3:4 grow .")],
    ),
    "span-text-mismatch": ([grow(terms="T1 1:2 B cells")], [grow(), grow(terms="T1 3:4 grow.")]),
    "self-relation": (
        [ate("dobj ate:2 ate:2"), grow("ncmod _ *T1* *T1*"), Case("cats ate", "dobj ate ate")],
        [ate("dobj ate:2 ate:3", "cats ate ate"), Case("very very", "ncmod _ very very"), ate("aux ellip ellip")],
    ),
    "dangling-ellipsis": (
        [Case("A rose and B", GAP.format("ellip=9")), Case("A rose and B", GAP.format("ellip=*T4*"))],
        [Case("A rose and B", GAP.format(word)) for word in ("ellip=2", "ellip")] + [grow("ncmod _ ellip=*T1* grow:3")],
    ),
    "single-word-term": ([grow(terms="T1 2:2 cells")], [grow()]),
    "unknown-subtype": (
        [ate("ncmod to ate:2 fish:3"), ate("ncsubj fish:3 cats:1 object")],
        [ate("ncmod prt ate:2 fish:3"), ate("xmod To ate:2 fish:3"), ate("mod poss ate:2 fish:3")],
    ),
    "repeated-relation": (
        [ate("ncsubj ate:2 cats:1 _"), ate("passive ate:2 | passive ate:2")],
        [ate("ncsubj ate:2 cats:3 _", "cats ate cats"), Case("a cat a cat", "det cat a | det cat a")],
    ),
    "unattached-word": (
        [ate(""), grow("ncmod _ grow:3 fast:4", text="T cells grow fast"), Case("owls hoot", "")],
        [
            ate("xcomp to ate:2 live:4", "cats ate to live ."),
            grow(),
            grow("ncsubj grow:3 cells:2 _"),
            Case("very very old", "ncmod _ old very"),
            Case("Results .", ""),
        ],
    ),
    "disconnected-graph": (
        [ate("det fish:4 the:3", "cats ate the fish"), Case("cats ate the fish", "ncsubj ate cats _ | det fish the")],
        [
            ate("det fish:4 the:3 | dobj ate:2 fish:4", "cats ate the fish"),
            Case("more mature cells grow", "ncsubj grow:4 *T1* _ | ncmod _ mature:2 more:1", "T1 2:3 mature cells"),
            Case("very B-like cells", "ncmod _ cells:3 B-like:2 | ncmod _ like:2[3:6] very:1"),
            ate("iobj ate:2 to | dobj to:3 excess:4 | ncmod _ to:3 to:5", "cats ate to excess to"),
        ],
    ),
    "unlicensed-cycle": (
        [
            ate("dobj cats:1 ate:2"),
            ate("ncmod _ ate:2 in:3 | dobj in:3 bed:4 | det bed:4 ate:2", "cats ate in bed"),
            Case("men in hats", "ncmod _ men:1 in:2 | dobj in:2 men:1"),
        ],
        [
            Case("hidden chest", "ncmod _ chest:2 hidden:1 | ncsubj hidden:1 chest:2 obj"),
            Case("ideas we want spread", "cmod _ ideas:1 want:3 | xcomp _ want:3 spread:4 | obj spread:4 ideas:1"),
            Case("loss of use of", "iobj loss of | dobj of use | iobj use of"),
        ],
    ),
    "single-conjunct": (
        [Case("oats and rye", "conj and:2 rye:3")],
        [
            Case("oats and rye", "conj and:2 rye:3 | conj and:2 oats:1"),
            Case("oats ( or rye )", "conj or:3 rye:4"),
            Case("`` but oats", "conj but:2 oats:3"),
            Case("maize , or corn", "ta end maize:1 or:3 | conj or:3 corn:4"),
        ],
    ),
    "bare-preposition": (
        [ate("iobj ate:2 off:3", "cats ate off"), ate("ncmod _ ate:2 with:3", "cats ate with")],
        [
            ate("iobj ate:2 off:3 | dobj off:3 plates:4", "cats ate off plates"),
            ate("ncmod prt ate:2 in:3", "cats ate in"),
            ate("ncmod _ ate:2 at:3 | ncmod _ at:3 least:4", "cats ate at least"),
            Case("at least ten", "ncmod _ ten:3 at:1 | ncmod _ ten:3 least:2"),
            Case("4 to 7 days", "ncmod _ 7:3 to:2"),
            Case("growth per se", "ncmod _ growth se | ncmod _ se per"),
            Case("saw NOUN", "iobj saw:1 NOUN:2"),
        ],
    ),
    "two-subjects": (
        [ate("ncsubj ate:2 fish:3 _")],
        [
            Case("it hurts waiting", "ncsubj hurts:2 it:1 _ | xsubj hurts:2 waiting:3 inv"),
            Case("A fell , B fell", "ncsubj fell A _ | ncsubj fell B _"),
        ],
    ),
    "agent-as-argument": (
        [Case("fed by hand", "passive fed:1 | iobj fed:1 by:2")],
        [Case("fed by hand", "passive fed:1 | ncmod _ fed:1 by:2"), Case("go by bus", "iobj go:1 by:2")],
    ),
    "article-as-modifier": (
        [Case("only a weak signal", "ncmod num weak:3 a:2"), Case("A signal", "ncmod _ signal:2 A:1")],
        [
            Case("$ 5 a share", "ncmod _ $:1 a:3 | dobj a:3 share:4"),
            Case("kinase A vectors", "ncmod _ vectors:3 A:2"),
            Case("a dozen cells", "ncmod num dozen:2 a:1"),
            Case("a few cells", "ncmod _ few:2 a:1"),
        ],
    ),
    "swallowed-preposition": (
        [
            Case("binds to DNA", "dobj binds:1 *T1*", "T1 2:3 to DNA"),
            Case("loss of DNA", "dobj *T1* DNA:3", "T1 1:2 loss of"),
            Case("binds next to DNA", "iobj binds:1 *T1*", "T1 2:4 next to DNA"),
        ],
        [Case(name, "", f"T1 1:3 {name}") for name in ("in vitro assay", "AT cell lines", "antibodies to CD3")],
    ),
    "tag-mismatch": (
        [Case("NOUN fell", "aux fell:2 NOUN:1"), Case("saw VBD", "dobj saw:1 VBD:2")],
        [Case("NOUN fell", "ncsubj fell:2 NOUN:1 _"), Case("cats fell", "aux fell:2 cats:1")],
    ),
    "two-objects": (
        [ate("dobj ate:2 fish:3 | dobj ate:2 cats:1")],
        [ate("dobj ate:2 fish:3 | obj2 ate:2 cats:1"), Case("of A of B", "dobj of A | dobj of B")],
    ),
    "obj2-without-dobj": (
        [ate("obj2 ate:2 fish:3")],
        [ate("obj2 ate:2 fish:3 | dobj ate:2 cats:1"), ate("obj2 ate:2 fish:3 | passive ate:2")],
    ),
    "passive-mismatch": (
        [Case("mice were fed", PASSIVE.format(rest)) for rest in ("obj", "_ | passive fed:3")],
        [
            Case("mice were fed", PASSIVE.format("obj | passive fed:3")),
            Case("mice fed and weighed", "ncsubj and:3 mice:1 obj | conj and:3 fed:2 | passive fed:2"),
            Case("we fed mice fed", "ncsubj fed we _ | passive fed"),
        ],
    ),
    "apposition-type": (
        [
            Case("factor Sp1", "ta bal factor:1 Sp1:2"),
            Case("factor , Sp1", "ncmod ta factor:1 Sp1:3"),
            Case("factor kappa B", "ncmod _ factor:1 *T1*", "T1 2:3 kappa B"),
        ],
        [
            Case("factor , Sp1", "ta bal factor:1 Sp1:3"),
            Case("factor Sp1", "ncmod ta factor:1 Sp1:2"),
            Case("factor Sp - 1", "ncmod ta factor:1 1:4"),
            Case("factor ( I ) B", "ncmod ta factor:1 *T1*", "T1 2:5 ( I ) B"),
            Case("factors Sp1 , Sp3 and Sp4", "ncmod ta factors:1 and:5"),
            Case("kappa B factor", "ncmod _ factor:3 *T1*", "T1 1:2 kappa B"),
        ],
    ),
    "two-heads": (
        [ate("dobj ate:2 fish:3 | ncmod _ cats:1 fish:3")],
        [
            ate("dobj ate:2 fish:3 | ncsubj cats:1 fish:3 _"),
            ate("dobj ate:2 fish:3 | cmod _ fish:3 got:5 | dobj got:5 fish:3", "cats ate fish we got"),
            Case("a cat a dog", "det cat a | det dog a"),
        ],
    ),
    "reversed-relation": (
        [
            Case("the owl", "det the:1 owl:2"),
            ate("dobj fish:3 ate:2"),
            Case("cats ate fish", "ncsubj cats:1 ate:2 _ | dobj ate:2 fish:3"),
            ate("ncmod _ in:3 ate:2 | dobj in:3 bed:4", "cats ate in bed"),
        ],
        [
            Case("the owl", "det owl:2 the:1"),
            Case("fish we got", "cmod _ fish:1 got:3 | dobj got:3 fish:1"),
            Case("hidden chest", "ncmod _ chest:2 hidden:1 | ncsubj hidden:1 chest:2 obj"),
        ],
    ),
    "function-word-head": (
        [Case("mice were fed", "aux fed:3 were:2 | ncsubj were:2 mice:1 _")],
        [Case("almost all mice", "det mice:3 all:2 | ncmod _ all:2 almost:1")],
    ),
    "headless-preposition": (
        [Case("loss in mice", "ncmod _ in:2 loss:1 | dobj in:2 mice:3")],
        [Case("loss in mice", "ncmod _ loss:1 in:2 | dobj in:2 mice:3"), Case("Of mice", "dobj Of:1 mice:2")],
    ),
    "misplaced-subject": (
        [
            Case("loss in mice", "ncsubj in:2 loss:1 _"),
            Case("the dose fell", "det dose:2 the:1 | ncsubj dose:2 fell:3 _"),
            ate("conj and:3 ate:2 | conj and:3 slept:4 | ncsubj and:3 cats:1 _", "cats ate and slept"),
        ],
        [
            Case("call it a day", "xcomp _ call:1 day:4 | det day:4 a:3 | ncsubj day:4 it:2 _"),
            ate("conj and:3 ate:2 | conj and:3 slept:4 | ncsubj slept:4 cats:1 _", "cats ate and slept"),
        ],
    ),
    "merge-conflict": (
        [
            Case(
                "cats ate",
                "ncsubj ate:2 cats:1 _",
                notes='<note category="conflict">a: nothing | b: (passive ate:2)</note>',
            )
        ],
        [Case("cats ate", "ncsubj ate:2 cats:1 _", notes="<note>The conflict is settled.</note>")],
    ),
    "unattached-clause": (
        [
            ate("dobj ate:2 fish:3 | ncsubj swam:5 fish:3 _", "cats ate fish that swam"),
            ate("ncsubj live:4 cats:1 _", "cats ate to live"),
        ],
        [
            ate("dobj ate:2 fish:3 | ncsubj swam:5 fish:3 _ | cmod that fish:3 swam:5", "cats ate fish that swam"),
            Case("with sales doubling", "ccomp _ with:1 sales:2 | ncsubj doubling:3 sales:2 _"),
        ],
    ),
}
