"""What is known of each word once it is loaded."""


def conllu(*sentences):
    rows = (
        "".join(
            f"{n}\t{form}\t{form.lower()}\tX\t{tag}\t_\t{head}\t{label}\t_\t_\n"
            for n, (form, tag, head, label) in enumerate(map(str.split, words), 1)
        )
        for words in sentences
    )
    return "\n".join(rows) + "\n"


def test_tokens_keep_lemmas_and_tags_and_sources_their_sentence(db, write):
    cells, it = ["Cells NNS 2 nsubj", "die VBP 0 root"], ["It _ 2 nsubj", "binds VBZ 0 root"]
    db.load_corpus("g", write("g", conllu(cells, it)))
    db.load_run("merged", write("s", conllu([*cells, "It _ 4 nsubj", "binds VBZ 2 parataxis"])))
    for _ in "loaded", "aligned again":
        for table in ("token", "system_token"):
            assert db.query(f"select lemma, tag from {table} order by sentence_id, position").rows == [
                ("cells", "NNS"), ("die", "VBP"), ("it", "X"), ("binds", "VBZ"),
            ]  # fmt: skip
        for table, position in (("source_word", "position"), ("source_arc", "dependent_position")):
            found = db.query(f"select sentence_id from {table} order by run, ordinal, {position}")
            assert found.column("sentence_id") == ["1", "1", "2", "2"] * 2
        db.load_corpus("g", write("g", conllu(cells, it)), replace=True)
