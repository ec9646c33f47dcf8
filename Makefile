# Every target sets up what it needs in .venv. To choose an interpreter: make PYTHON=python3.12 demo
PYTHON ?= python3 python python3.14 python3.13 python3.12 python3.11
BIN := .venv/bin

.PHONY: demo test test-lowest run doctor lint translations requirements
.DELETE_ON_ERROR:

demo: .venv/has-demo
	@$(BIN)/monstertable demo $(ARGS)

test: .venv/has-dev
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

# The tests, with each dependency at its floor in pyproject.toml. That of the pins needs the pins.
test-lowest: .venv/has-uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/lowest
	$(BIN)/uv pip compile pyproject.toml --quiet --python .venv/lowest \
		--resolution lowest-direct > .venv/floors.txt
	$(BIN)/uv pip install --quiet --python .venv/lowest -c .venv/floors.txt -e ".[dev]"
	.venv/lowest/bin/pytest -n auto --dist worksteal --ignore tests/test_requirements.py $(ARGS)

run doctor: .venv/has-bot
	@$(BIN)/monstertable $@ $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Adds new English to the .po files. ARGS=it starts one for Italian.
translations: .venv/has-bot
	$(BIN)/python -m tools.update_catalogues $(ARGS)

# Pins for every platform and Python version: constraints.txt for all that make installs, and
# requirements.txt for hosts. ARGS=--upgrade moves them to the newest releases.
COMPILE = $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--no-header --no-annotate
requirements: .venv/has-uv
	$(COMPILE) --all-extras --group tools --output-file constraints.txt $(ARGS)
	$(COMPILE) --constraints constraints.txt > .venv/host-pins.txt
	{ echo "# Written by \`make requirements\`. The last line installs the bot itself."; \
		cat .venv/host-pins.txt; echo "-e ."; } > requirements.txt

INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile \
	--constraint constraints.txt

.venv/has-bot: PACKAGE = .
.venv/has-demo: PACKAGE = .[demo]
.venv/has-dev: PACKAGE = .[dev]
# An isolated build would fetch its own tools, whatever the pins say. pyvips needs setuptools.
.venv/has-bot .venv/has-demo .venv/has-dev: pyproject.toml constraints.txt .venv/made
	@echo "Installing into .venv. The first time takes a minute or two."
	@$(INSTALL) hatchling editables setuptools
	@$(INSTALL) --no-build-isolation --editable "$(PACKAGE)"
	@touch $@

.venv/has-uv: .venv/made
	@$(INSTALL) uv
	@touch $@

# From outside the checkout, where pyenv does not insist on the hosts' .python-version.
.venv/made:
	@cd / && for python in $(PYTHON); do \
		$$python -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>/dev/null || continue; \
		$$python -m venv "$(CURDIR)/.venv" >/dev/null && touch "$(CURDIR)/$@" && exit 0; \
		echo "$$python could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv" >&2; \
		exit 1; \
	done; \
	found=$$($(firstword $(PYTHON)) --version 2>&1) || found="none"; \
	echo "Monstertable needs Python 3.11 or newer, and found $$found." \
		"Install one, or name it: make PYTHON=/path/to/python3" >&2; \
	exit 1
