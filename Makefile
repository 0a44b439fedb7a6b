PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --dist worksteal

CATALOGUES := $(wildcard data/starduel_data/catalogues/*/LC_MESSAGES/*.po)

.PHONY: run demo test test-slow lint catalogues mutants

run: .venv/demo
	$(BIN)/starduel run --or-demo

demo: .venv/demo
	$(BIN)/starduel demo

test: .venv/dev
	$(BIN)/python -m compileall -q bot cogs rules data
	$(PYTEST) -m "not slow"

test-slow: .venv/dev
	$(BIN)/python -m compileall -q bot cogs rules data
	$(PYTEST) -m slow

lint: .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

catalogues: .venv/dev
	$(BIN)/python data/renew_catalogues.py

# PART is duel, fleet, war or campaign.
mutants: .venv/mutants
	$(BIN)/python -m benchmarks.mutants $(PART)

# Each file marks the extra of that name as installed. Installing compiles the catalogues.
.venv/demo .venv/dev .venv/mutants: pyproject.toml constraints.txt $(CATALOGUES)
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[$(@F)]"
	touch $@
