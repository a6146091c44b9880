# Every target sets up what it needs. PYTHON=/path/to/python chooses the interpreter.
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# Twice the cores of a small machine: a third of the tests' time is spent waiting for real timers.
WORKERS ?= 4

.PHONY: run test lint bench faults redis

run: .venv/installed
	@exec $(BIN)/python scripts/run.py

test: .venv/installed-test redis
	$(BIN)/python -m pytest -n $(WORKERS) --dist worksteal

lint: .venv/installed-lint node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy bot
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile
	npm run --silent lint

bench: .venv/installed-test redis
	$(BIN)/python -m benchmarks

faults: .venv/installed-test redis
	$(BIN)/python -m tests.faults

redis:
	@sh scripts/provide.sh redis

node_modules/.package-lock.json: package.json package-lock.json
	@sh scripts/provide.sh node
	npm ci --silent --ignore-scripts

.venv/installed: pyproject.toml constraints.txt
	@sh scripts/provide.sh venv
	@echo "Installing the bot into .venv"
	@$(INSTALL) -e .
	@touch $@

.venv/installed-%: .venv/installed
	@echo "Installing the $* tools into .venv"
	@$(INSTALL) -e ".[$*]"
	@touch $@
