"""Made-up parses, written as `form/TAG/head/label` words, and the constructions that are tried in them."""

from pathlib import Path


def conll(*sentences, tagged=True):
    lines = []
    for sentence in sentences:
        for position, word in enumerate(sentence.split(), 1):
            form, tag, head, label = word.rsplit("/", 3)
            lines.append(f"{position}\t{form}\t_\t_\t{tag if tagged else '_'}\t_\t{head}\t{label}\t_\t_\n")
        lines.append("\n")
    return "".join(lines)


def relations(db, corpus):
    """Each sentence's relations by its id, sorted, and written without their unspecified slots."""
    found = db.query(
        """select sentence_id, list(concat_ws(' ', type, subtype, head, dependent, initial_gr))
            filter (type is not null)
        from sentence left join relation using (corpus, sentence_id) where corpus = ? group by all""",
        [corpus],
    )
    return {name: sorted(listed or []) for name, listed in found.rows}


def expected(text):
    return sorted(relation.strip() for relation in text.split("|"))


PARSES, EXPECTED = {}, {}
for block in Path(__file__).with_name("constructions.txt").read_text("utf-8").split("\n\n")[1:]:
    name, *parses, answer = block.strip().split("\n")
    EXPECTED[name] = expected(answer.removeprefix("="))
    for kind, words in (parse.split(" ", 1) for parse in parses):
        PARSES |= {(name, each): words for each in (["stanford", "clearnlp", "ud2"] if kind == "basic" else [kind])}
