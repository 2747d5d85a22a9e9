# make run           installs into .venv and starts the bot; ARGS=setup, party or check runs that
# make test          runs the tests; make test ARGS=tests/shell runs some
# make lint          checks style, types and the layers
# make lint-scripts  checks the pages' scripts; needs Node
# make bench         runs the benchmarks
# make install       only installs

VENV ?= .venv
CONSTRAINTS ?= constraints.txt

# Looked for only when the environment is made. The system's python3 may be an old one.
is_recent = -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python $(is_recent) && echo $$python && exit; done; echo python3)

python = $(VENV)/bin/python
PIP_INSTALL ?= $(python) -m pip install -qq --disable-pip-version-check
install = $(PIP_INSTALL) $(addprefix --constraint ,$(CONSTRAINTS))

.PHONY: run test lint lint-scripts bench install

run: install
	@exec $(python) -m bot $(ARGS)

test: $(VENV)/.dev
	$(python) -m pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: $(VENV)/.dev
	$(python) -m ruff check .
	$(python) -m ruff format --check .
	$(python) -m mypy --strict
	$(VENV)/bin/lint-imports

lint-scripts:
	npm install --no-audit --no-fund --loglevel=error
	npm run --silent check

bench: $(VENV)/.dev
	$(python) -m benchmarks $(ARGS)

install: $(VENV)/.installed

# Also made again when its Python is gone, as after an upgrade of the system.
$(python):
	@$(PYTHON) $(is_recent) || { \
		echo "Game Night needs Python 3.11 or newer, and $(PYTHON) is" \
			"$$($(PYTHON) --version 2>&1 | grep '^Python' || echo 'not installed')."; \
		echo "Install a newer one, or name it: make run PYTHON=/path/to/python3.12"; \
		exit 1; } >&2
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || { \
		echo "$(PYTHON) lacks its venv module. On Debian, Ubuntu or Raspberry Pi OS:"; \
		echo "sudo apt install python3-venv"; \
		exit 1; } >&2
	@rm -f $(VENV)/bin/python* $(VENV)/.installed $(VENV)/.dev
	@$(PYTHON) -m venv $(VENV)

# numba comes only as a wheel: building it would take an hour and a copy of LLVM.
$(VENV)/.installed: $(python) pyproject.toml $(CONSTRAINTS)
	@echo "Installing into $(VENV), which takes a minute or two the first time."
	@$(python) -m pip --version >/dev/null 2>&1 || $(python) -m ensurepip >/dev/null
	@$(install) --editable .
	@$(install) --only-binary numba,llvmlite,numpy --editable '.[fast]' 2>$(VENV)/fast.log || \
		echo "numba could not be installed (see $(VENV)/fast.log)." \
			"Everything works without it; computer players search more slowly."
	@touch $@

$(VENV)/.dev: $(VENV)/.installed
	@echo "Installing the tools for development."
	@$(install) --editable '.[dev]'
	@touch $@
