import pytest

from geniagr_db.alignment.tokens import link_tokens


@pytest.mark.parametrize(
    ("system", "gold", "expected"),
    [
        ("IL - 2 binds", "IL-2 binds", ["IL-2[1:2]", "IL-2[3:3]", "IL-2[4:4]", "binds"]),
        ("CD4-LRB-+-RRB- a\\/b R&amp;D", "CD4(+) a/b R&D", ["CD4(+)", "a/b", "R&D"]),
        ("`` late ''", "“ late ”", ["“", "late", "”"]),
        ("protein_kinase acts", "protein kinase acts", ["kinase", "acts"]),
        ("see Fig.", "see Fig .", ["see", "Fig"]),
        ("alpha chain of IL - 2", "α chain of IL-2", [None, "chain", "of", "IL-2[1:2]", "IL-2[3:3]", "IL-2[4:4]"]),
        ("the cell died", "the cells died", ["the", None, "died"]),
        ("activation  oncogene", "activation of oncogene", ["activation", None, "oncogene"]),
    ],
)
def test_links(system, gold, expected):
    ours, theirs = system.split(" "), gold.split(" ")
    found = {
        link.system: theirs[link.gold] + (f"[{link.first_char}:{link.last_char}]" if link.first_char else "")
        for link in link_tokens(ours, theirs)
    }
    assert [found.get(index) for index in range(len(ours))] == expected
