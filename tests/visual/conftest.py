import random

import pytest

from geniagr_db import Database

LAB = """<corpus>
<sentence id="a.1">
  <named_entities><term id="T1" sem="Cell_type" span="1:2">Mast cells</term></named_entities>
  <sentence_form>Mast cells store the dye in granules .</sentence_form>
  <rasp>
    (ncsubj store:3 *T1* _)
    (dobj store:3 dye:5)
    (det dye:5 the:4)
    (iobj store:3 in:6)
    (dobj in:6 granules:7)
  </rasp>
  <note category="attachment">Perhaps an
    adjunct.</note>
</sentence>
<sentence id="a.2">
  <sentence_form>Yeast was grown overnight .</sentence_form>
  <rasp>
    (ncsubj grown:3 Yeast:1 _)
    (passive grown:3)
    (aux grown:3 was:2)
    (ncmod _ grown:3 overnight:4)
  </rasp>
</sentence>
<sentence id="a.3">
  <sentence_form>Rats ate and mice pre-slept</sentence_form>
  <rasp>
    (ncsubj ate:2 Rats:1 _)
    (ncsubj ellip=2 mice:4 _)
    (ncmod _ slept:5[5:9] pre-:5[1:4])
    (conj and:3 ellip)
  </rasp>
</sentence>
<sentence id="&lt;b&gt;4">
  <sentence_form>&lt;/script&gt;&lt;script&gt;window.ran=1&lt;/script&gt; [bold]x &amp; \x9b31m</sentence_form>
  <rasp>
    (dobj [bold]x:2 &lt;/script&gt;&lt;script&gt;window.ran=1&lt;/script&gt;:1)
    (ncmod _ [bold]x:2 &lt;img/src=x&gt;:3)
  </rasp>
  <note>&lt;img src="x" onerror="window.ran=1"&gt; {{ 7 * 7 }}</note>
</sentence>
</corpus>"""

FLAWED = """1
(ncsubj store:3 cells:2 _)
(ncmod _ cells:2 Mast:1)
(dobj store:3 dye:5)
(ncmod _ store:3 in:6)
(dobj store:3 granules:7)
(ta _ store:3 .:8)

2
(ncsubj grown:3 Yeast:1 _)
(aux grown:3 was:2)
(ncmod _ grown:3 overnight:4)

3
(ncsubj ate:2 Rats:1 _)

4
"""

CAREFUL = """1
(ncsubj store:3 cells:2 _)
(dobj store:3 dye:5)
(det dye:5 the:4)
(iobj store:3 in:6)
(dobj in:6 granules:7)

2
(ncsubj grown:3 Yeast:1 obj)
(aux grown:3 was:2)
(ncmod _ grown:3 overnight:4)

3
(ncsubj ate:2 Rats:1 _)

4
"""

UNPLACED = """<corpus><sentence id="1"><sentence_form>the owl saw the vole</sentence_form>
<rasp>(det owl the)\n(det vole the)\n(dobj saw vole)\n(ncmod _ vole shrew)</rasp></sentence></corpus>"""

TEXTLESS = "".join(f"{number}\n(ncsubj hoot owl{number} _)\n(dobj hoot \x1b[2J)\n\n" for number in range(1, 24))

CONVERTED = "1\tOwls\towl\tNOUN\tNNS\t_\t2\tnsubj\t_\t_\n2\thoot\thoot\tVERB\tVBP\t_\t0\troot\t_\t_\n\n"


@pytest.fixture(scope="session")
def shelf_path(tmp_path_factory, empty_file):
    folder = tmp_path_factory.mktemp("shelf")

    def file(name, text):
        (folder / name).write_text(text, "utf-8")
        return folder / name

    with Database(empty_file(folder / "shelf.duckdb")) as database:
        database.load_corpus("lab", file("lab.xml", LAB))
        database.load_run("flawed", file("flawed.gr", FLAWED))
        database.load_run("<i>careful", file("careful.gr", CAREFUL))
        database.load_corpus("unplaced", file("unplaced.xml", UNPLACED))
        database.load_corpus("textless", file("textless.gr", TEXTLESS))
        database.load_corpus("ruled", file("ruled.conllu", CONVERTED))
        database.load_run("echo", file("echo.gr", "1\n(ncsubj hoot Owls _)\n(det Owls hoot)\n"), corpus="ruled")
    return folder / "shelf.duckdb"


@pytest.fixture(scope="session")
def shelf(shelf_path):
    """Corpora with positions and terms, without positions, without text, and converted."""
    with Database(shelf_path, read_only=True) as database:
        yield database


LONG_NAME = "made_up_biaffine_parser_with_a_large_encoder_and_a_long_name"


def treebank(seed, slips=0.0):
    """Twelve sentences of up to 48 words with random heads. `slips` is the share of labels that are changed."""
    shape, noise = random.Random(seed), random.Random(slips)
    labels = ["nsubj", "obj", "amod", "advmod", "ccomp", "det", "xcomp"]
    lines = []
    for number in range(1, 13):
        words = [f"w{number}x{at}" for at in range(4 * number)]
        words[:6] = ["Florida", "'s", "do", "n't", "$", "473"] if number == 2 else words[:6]
        for at, word in enumerate(words, 1):
            head, label = (shape.randint(max(at - 6, 1), at - 1), shape.choice(labels)) if at > 1 else (0, "root")
            label = noise.choice(labels) if head and noise.random() < slips else label
            lines.append(f"{at}\t{word}\t{word}\tNOUN\tNN\t_\t{head}\t{label}\t_\t_\n")
        lines.append("\n")
    return "".join(lines)


@pytest.fixture(scope="session")
def crowd():
    """Two treebanks. One parser is on both, and the first has a group and two more runs, all with long names."""
    with Database() as database:
        for corpus, seed in (("first", 1), ("second", 2)):
            database.load_corpus(corpus, treebank(seed))
            database.load_run(LONG_NAME, treebank(seed, seed / 10), corpus=corpus)
        for name, slips in (("seed-1", 0.3), ("seed-2", 0.35), ("weak", 0.6), ("worst", 0.9)):
            database.load_run(f"{LONG_NAME}-{name}", treebank(1, slips), corpus="first")
        database.group("seeds", [f"{LONG_NAME}-seed-1", f"{LONG_NAME}-seed-2"])
        yield database


@pytest.fixture(scope="session")
def crowd_report(crowd, tmp_path_factory):
    path = tmp_path_factory.mktemp("crowd") / "report.html"
    crowd.report(path, resamples=500)
    return path
