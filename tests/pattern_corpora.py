"""Small corpora and runs, made up to hold each pattern that the views and saved queries look for."""

import re

from geniagr_db import Database

# Each sentence: its tokens, its relations between semicolons, its terms as (first, last, class), and its notes.
PLACED = {
    "passive": (
        "The gene was silenced by zinc and copper .",
        "det gene:2 The:1; ncsubj silenced:4 gene:2 obj; aux silenced:4 was:3; passive silenced:4;"
        "ncmod _ silenced:4 by:5; dobj by:5 and:7; conj and:7 zinc:6; conj and:7 copper:8",
    ),
    "agent": (
        "Cells were silenced by heat .",
        "ncsubj silenced:3 Cells:1 _; aux silenced:3 were:2; passive silenced:3; iobj silenced:3 by:4;dobj by:4 heat:5",
    ),
    "title": (
        "Silenced by cold",
        "passive Silenced:1; ncmod _ Silenced:1 by:2; dobj by:2 cold:3",
    ),
    "twice": (
        "Loss of control of growth kills mice .",
        "iobj Loss:1 of:2; dobj of:2 control:3; iobj control:3 of:4; dobj of:4 growth:5; ncsubj kills:6 Loss:1 _;"
        "dobj kills:6 mice:7",
    ),
    "nested": (
        "Zinc binds and blocks A or B and C .",
        "ncsubj and:3 Zinc:1 _; conj and:3 binds:2; conj and:3 blocks:4; dobj and:3 or:6; conj or:6 A:5;"
        "conj or:6 and:8; conj and:8 B:7; conj and:8 C:9",
    ),
    "linked": (
        "We fed young and old rats .",
        "ncsubj fed:2 We:1 _; dobj fed:2 and:4; conj and:4 ellip=6; conj and:4 rats:6; ncmod _ ellip=6 young:3;"
        "ncmod _ rats:6 old:5",
    ),
    "unlinked": (
        "red and blue dyes",
        "conj and:2 ellip; conj and:2 dyes:4; ncmod _ ellip red:1; ncmod _ dyes:4 blue:3",
    ),
    "collective": (
        "small and round nuclei",
        "ncmod _ nuclei:4 and:2; conj and:2 small:1; conj and:2 round:3",
        [],
        [("ellipsis", "One kind of nucleus.")],
    ),
    "wide": ("slow growth and repair", "ncmod _ and:3 slow:1; conj and:3 growth:2; conj and:3 repair:4"),
    "narrow": (
        "fast growth and repair",
        "ncmod _ growth:2 fast:1; conj and:3 growth:2; conj and:3 repair:4",
        [],
        [("spelling", "Is it 100% =fast?"), ("spelling", "Check the source.")],
    ),
    "separate": (
        "fast growth and slow repair",
        "ncmod _ growth:2 fast:1; conj and:3 growth:2; conj and:3 repair:5; ncmod _ repair:5 slow:4",
    ),
    "attachment": (
        "Heat raised stem cell counts in bone marrow .",
        "ncsubj raised:2 Heat:1 _; dobj raised:2 *T1*; ncmod _ raised:2 in:6; dobj in:6 *T2*",
        [(3, 5, "Measure"), (7, 8, "Tissue")],
    ),
    "whole": (
        "very thin cell walls",
        "ncmod _ *T1* very:1",
        [(2, 4, "Part")],
    ),
    "inside": (
        "very thin cell walls",
        "ncmod _ thin:2 very:1; ncmod _ walls:4 thin:2; ncmod _ walls:4 cell:3",
        [(2, 4, "Structure")],
    ),
    "distant": (
        "healthy , red Bone marrow",
        "ncmod _ *T1* healthy:1; ncmod _ *T1* red:3",
        [(4, 5, "Tissue")],
    ),
    "split": (
        "pre- and post-natal diets",
        "ncmod _ diets:4 natal:3[6:10]; ncmod _ natal:3[6:10] and:2; conj and:2 pre-:1; conj and:2 post-:3[1:5]",
    ),
    "hyphens": ("IL-1 and -2 bind Fos/Jun and/or 1/2 of p53-/- or CD4- cells", "dobj bind:4 Fos/Jun:5"),
    "numbers": ("IL-2 at 12 and -40 -- or up/ and down/stream", "ncmod _ IL-2:1 at:2; dobj at:2 12:3"),
}

# With no positions, a repeated word is one node.
UNPLACED = {
    "once": (
        "They sold shares of Acme to banks.",
        "ncsubj sold They _; dobj sold shares; iobj shares of; dobj of Acme; iobj sold to; dobj to banks",
    ),
    "of-twice": (
        "Sales of cars outran output of vans.",
        "ncsubj outran Sales _; iobj Sales of; dobj of cars; dobj outran output; ncmod _ output of; dobj of vans",
    ),
    "and-twice": (
        "Ann and Bob hired Cy and Di.",
        "ncsubj hired and _; conj and Ann; conj and Bob; dobj hired and; conj and Cy; conj and Di",
    ),
    "verb-twice": (
        "Ann sold cars after vans were sold.",
        "ncsubj sold Ann _; dobj sold cars; cmod _ sold after; ccomp _ after sold; ncsubj sold vans obj;"
        "aux sold were; passive sold",
    ),
    "adverb": (
        "About ten gave up.",
        "ncmod _ ten About; ncsubj gave ten _; ncmod prt gave up",
    ),
}

# Each run is its corpus with these changes.
RUNS = {
    ("placed", "first"): {"ncmod _ raised:2 in:6": "ncmod _ counts:5 in:6", "iobj control:3 of:4": "iobj Loss:1 of:4"},
    ("placed", "second"): {"ncmod _ raised:2 in:6": "iobj cell:4 in:6", "iobj Loss:1 of:2": "ncmod _ Loss:1 of:2"},
    ("unplaced", "first"): {"ncmod _ output of": "ncmod _ outran of"},
}


def gr_xml(sentences):
    return "<corpus>\n" + "".join(_sentence(name, *parts) for name, parts in sentences.items()) + "</corpus>\n"


def _sentence(name, text, relations, terms=(), notes=()):
    words = text.split()
    entities = "".join(
        f'<term id="T{number}" sem="{sem}" span="{first}:{last}">{" ".join(words[first - 1 : last])}</term>'
        for number, (first, last, sem) in enumerate(terms, 1)
    )
    remarks = "".join(f'<note category="{category}">{note}</note>' for category, note in notes)
    return (
        f'<sentence id="{name}"><named_entities>{entities}</named_entities><sentence_form>{text}</sentence_form>\n'
        f"<rasp>\n{_lines(relations)}</rasp>{remarks}</sentence>\n"
    )


def wsj_gr(sentences):
    return "".join(
        f"sentence(\nid({name})\nsentence_form({text})\nrasp(\n{_lines(relations)}))\n\n"
        for name, (text, relations) in sentences.items()
    )


def _lines(relations):
    return "".join(f"({relation})\n" for relation in re.split(r"; ?", relations))


def database(folder, path=None):
    """Corpora `placed` and `unplaced` with their runs, and `draft`, which is marked as converted."""
    texts = {"placed": gr_xml(PLACED), "unplaced": wsj_gr(UNPLACED), "draft": gr_xml({"agent": PLACED["agent"]})}
    db = Database(path)
    for corpus, text in texts.items():
        (folder / corpus).write_text(text)
        db.load_corpus(corpus, folder / corpus)
    db.query("update corpus set conversion_version = 1 where corpus = 'draft'", write=True)
    for (corpus, run), changes in RUNS.items():
        text = texts[corpus]
        for old, new in changes.items():
            text = text.replace(old, new)
        (folder / f"{corpus}-{run}").write_text(text)
        db.load_run(run, folder / f"{corpus}-{run}", corpus=corpus)
    return db
