# Every target sets up what it needs in .venv. To choose an interpreter: make PYTHON=python3.12 demo
PYTHON ?= python3 python python3.14 python3.13 python3.12 python3.11
BIN := .venv/bin

.PHONY: demo test run doctor lint requirements
.DELETE_ON_ERROR:

demo: .venv/has-demo
	@$(BIN)/monstertable demo $(ARGS)

test: .venv/has-dev
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

run doctor: .venv/has-bot
	@$(BIN)/monstertable $@

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Pins for every platform and Python version. ARGS=--upgrade moves them to the newest releases.
requirements: .venv/made
	$(BIN)/python -m pip install --quiet uv
	grep == requirements.txt > .venv/next-pins.txt
	$(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
		--no-header --no-annotate --output-file .venv/next-pins.txt $(ARGS)
	{ echo "# Written by \`make requirements\`. The last line installs the bot itself."; \
		cat .venv/next-pins.txt; echo .; } > requirements.txt

.venv/has-bot: PACKAGE = .
.venv/has-demo: PACKAGE = .[demo]
.venv/has-dev: PACKAGE = .[dev]
.venv/has-bot .venv/has-demo .venv/has-dev: pyproject.toml requirements.txt .venv/made
	@echo "Installing into .venv. The first time takes a minute or two."
	@grep == requirements.txt > .venv/pins.txt
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -c .venv/pins.txt -e "$(PACKAGE)"
	@touch $@

.venv/made:
	@for python in $(PYTHON); do \
		$$python -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>/dev/null || continue; \
		$$python -m venv .venv >/dev/null && touch $@ && exit 0; \
		echo "$$python could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv" >&2; \
		exit 1; \
	done; \
	found=$$($(firstword $(PYTHON)) --version 2>&1) || found="none"; \
	echo "Monstertable needs Python 3.11 or newer, and found $$found." \
		"Install one, or name it: make PYTHON=/path/to/python3" >&2; \
	exit 1
