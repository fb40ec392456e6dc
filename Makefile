PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
# pip compiles an ordinary install but not an editable one, and launch is slower without it.
COMPILE := $(BIN)/python -m compileall -q mc_console rules content

.PHONY: run test quick check lint bench docs

run: $(VENV)/.app
	@$(BIN)/mc-console $(ARGS)

# Without chromium the browser tests are skipped, and -rs says so.
test: $(VENV)/.dev
	$(BIN)/pytest -n auto --dist worksteal -rfEs $(ARGS)

# Leaves out the tests that start a screen, sweep many cases or start real processes.
quick: $(VENV)/.dev
	$(BIN)/pytest -n auto --dist worksteal -m "not screen and not slow" $(ARGS)

check: lint test

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(VENV)/.dev
	$(BIN)/python -m scripts.manual

bench: $(VENV)/.dev
	@$(COMPILE)
	$(BIN)/python -m bench $(ARGS)

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV) || { rm -f $@; exit 1; }

# Playing needs none of the development tools, so `make run` does not wait for them.
$(VENV)/.app: pyproject.toml constraints.txt | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	@$(COMPILE)
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@$(COMPILE)
	@touch $@ $(VENV)/.app
