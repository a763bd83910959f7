PYTHON ?= python3
BIN := .venv/bin

.PHONY: translations run test quick check docs bench soak screenshot pins strength playtests balance

run: .venv/.run
	@$(BIN)/huzzah

# Without cached bytecode, every process that the tests start compiles the project again.
test quick: export PYTHONDONTWRITEBYTECODE :=

test: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal

# All but the wire, browser and PostgreSQL tests. Where there is a RAM disk, their commits do not wait for a real one.
quick: .venv/.dev
	$(if $(wildcard /dev/shm),PYTEST_DEBUG_TEMPROOT=/dev/shm) $(BIN)/pytest -q -n auto --dist worksteal -m "not slow"

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Every figure in docs/performance.md, and the games' own. It wants a quiet machine, and PostgreSQL.
bench: .venv/.dev
	$(BIN)/python -m benchmarks.load
	for name in pictures poker_picture replay review kodo history; do $(BIN)/python -m benchmarks.$$name || exit; done
	$(BIN)/python -m benchmarks.load text --processes 2 --scale 0.3

# The crash test with 200 kills, and every game played out at its largest options. About 10 minutes.
soak: .venv/.dev
	WIRE_KILLS=200 WIRE_ACTIONS=inf $(BIN)/pytest -q -rP --timeout 0 tests/wire -k "kill_9 or whole_games"

# Rewrites the parts of the docs that come from the code.
docs: .venv/.dev
	$(BIN)/python -m tests.docs.reference

# Finds the messages in the source, merges them into each language's catalogues, and shows how many are translated.
translations: .venv/.run
	$(BIN)/python -m translations $(if $(ADD),--add $(ADD))

# Each measures afresh and rewrites its part of docs/playtests.md. GAMES="life kodo" measures only those.
strength playtests: .venv/.run
	$(BIN)/python -m playtests $@ $(GAMES)

balance: .venv/.run
	$(BIN)/python -m playtests.balance --seed report --save $(GAMES)

# Needs Chromium. Retakes the README's picture of the playground.
screenshot: .venv/.dev
	$(BIN)/python -m tests.playground.screenshot

# Needs uv. Rewrites the exact pins from pyproject.toml.
pins:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate --extra postgres pyproject.toml -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate --extra postgres --group dev -c requirements.txt pyproject.toml -o requirements-dev.txt

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -r requirements.txt
	$(BIN)/pip install -q --no-deps -e .
	@touch $@

.venv/.dev: requirements-dev.txt .venv/.run
	$(BIN)/pip install -q -r requirements-dev.txt
	@touch $@
