PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test lint bench docs screenshots pins

demo: .venv/dev ## play a scene, then go on in the browser; no token needed
	$(BIN)/oddkeeper demo $(ARGS)

run: .venv/bot ## run the real bot, with the token in .env
	$(BIN)/oddkeeper run

# More workers than cores, since the hosting tests wait. Bytecode is kept, since they start the bot again and again.
test: .venv/dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 4 --dist worksteal $(ARGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev
	$(BIN)/python -m benchmarks.dice
	$(BIN)/python -m benchmarks.odds
	$(BIN)/python -m benchmarks.sheets
	$(BIN)/python -m benchmarks.stall
	$(BIN)/python -m benchmarks.worker
	$(BIN)/python -m benchmarks.size
	$(BIN)/python -m benchmarks.commands
	$(BIN)/python -m benchmarks.neighbour
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.memory
	$(BIN)/python -m benchmarks.transfer

docs: .venv/dev ## rewrite the pages that are generated
	$(BIN)/python -m scripts.docs

screenshots: .venv/dev ## retake the README's pictures; needs Chromium
	$(BIN)/python -m scripts.screenshots

pins: ## upgrade constraints.txt; needs uv
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --upgrade --no-header --no-annotate -q -o constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Oddkeeper needs Python 3.11 or newer. Try: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/bot: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e .
	touch $@

.venv/dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[dev]'
	touch $@ .venv/bot
