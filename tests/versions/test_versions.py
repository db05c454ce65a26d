"""Two scores with one signature were computed alike."""

import json

import result_pins


def test_no_result_moves_unless_a_version_rises():
    pinned, now = json.loads(result_pins.PINNED.read_text("utf-8")), result_pins.current()
    assert result_pins.moved(pinned, now) == [], "Raise a version in sql/status/result_version.sql, then `make pin`."
    assert now.items() <= pinned.items(), "A version or an input is new: run `make pin`."


def test_only_a_move_under_the_same_versions_counts():
    pinned = {name: ["scoring:v2", "a"] for name in ("same", "moved", "raised")}
    now = pinned | {"moved": ["scoring:v2", "b"], "raised": ["scoring:v3", "b"], "new": ["scoring:v2", "c"]}
    assert result_pins.moved(pinned, now) == ["moved"]
