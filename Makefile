PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-spark lint bench generate pin pictures

demo: .venv/installed
	$(BIN)/geniagr-db demo

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto --dist loadfile

test-spark: .venv/installed-spark
	$(BIN)/pytest -q -m spark

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# For example: make bench ARGS='--peer "scorer {gold} {system} {text}"'
bench: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks $(ARGS)

generate: .venv/installed
	$(BIN)/python -m geniagr_db.catalogue.manifest
	$(BIN)/python -m tests.reference

pin: .venv/installed-dev
	$(BIN)/python tests/result_pins.py $(ARGS)

# Needs chromium.
pictures: .venv/installed-dev
	$(BIN)/python -m tests.visual.pictures

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q --disable-pip-version-check -e .
	touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q --disable-pip-version-check -e '.[dev,$*]'
	touch $@
