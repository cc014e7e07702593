# Everything is installed in .venv. `make play ARGS=expert` passes arguments on.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
INPUTS := pyproject.toml setup.py constraints.txt $(wildcard src/sapper/*/kernel/*.py src/sapper/*/kernel/*.pxd)

.PHONY: play web test lint benchmarks

play: .venv/for-play
	@$(BIN)/sapper play $(ARGS)

web: .venv/for-play
	@$(BIN)/sapper web $(ARGS)

test: .venv/for-development
	$(BIN)/python -m pytest -q -n auto $(ARGS)

lint: .venv/for-development
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmarks: .venv/for-development
	$(BIN)/python -m benchmarks $(ARGS)

.venv/for-play: $(INPUTS) | .venv/ready
	@echo "Installing sapper and compiling its kernels. This takes a minute or two, once." >&2
	@$(INSTALL) -e . >&2
	@touch $@

.venv/for-development: $(INPUTS) | .venv/ready
	@echo "Installing sapper with its development tools, and compiling its kernels." >&2
	@$(INSTALL) -e '.[dev]' >&2
	@touch $@ .venv/for-play

.venv/ready:
	@command -v $(PYTHON) >/dev/null || { echo "sapper needs Python 3.11 or later, and $(PYTHON) was not found. Install it (Debian: apt install python3), or set PYTHON." >&2; exit 1; }
	@$(PYTHON) scripts/check_machine.py
	@$(PYTHON) -m venv .venv
	@touch $@
