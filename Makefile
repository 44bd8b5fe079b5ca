# Each target sets up .venv for itself, and again when the dependencies change.
PYTHON ?= python3
BIN := .venv/bin
PINS := pyproject.toml constraints.txt
DIRECT = $(shell grep -o '"[^"]*==' pyproject.toml | sed 's/"//; s/\[.*//; s/=.*//')
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: help demo run test test-slow check translations bench constraints

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/make \1: \2/p' Makefile

demo: .venv/.demo ## Play in a browser, with no Discord account
	@$(BIN)/parlour demo $(ARGS)

run: .venv/.run ## Run the bot; needs DISCORD_TOKEN or config.toml
	@$(BIN)/parlour run $(ARGS)

# Many tests start a process, which would compile the source afresh wherever Python is told to write no bytecode.
test test-slow: export PYTHONDONTWRITEBYTECODE =

test: .venv/.dev ## Run the tests
	$(BIN)/pytest -n auto --dist loadgroup $(ARGS)

test-slow: .venv/.bench ## Run the long tests: the browser, the long chaos run, each benchmark and clean installs
	$(BIN)/pytest -n auto --dist loadgroup -m slow $(ARGS)

check: .venv/.dev ## Check style, types and imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

translations: .venv/.dev ## Bring the catalogues up to date with the source; ARGS=fi starts a new one
	$(BIN)/python -m bot.i18n.extract $(ARGS)

bench: .venv/.bench ## Measure the bot under load
	$(BIN)/python -m benchmarks.load $(ARGS)

constraints: ## Write constraints.txt from a clean install; with UPGRADE=1, at the newest versions that fit
	set -e; clean=$$(mktemp -d); trap 'rm -rf "$$clean"' EXIT; $(PYTHON) -m venv "$$clean"; \
	"$$clean/bin/pip" install --quiet --disable-pip-version-check $(if $(UPGRADE),,--constraint constraints.txt) '.[bench]'; \
	echo '# Indirect dependencies; pyproject.toml pins the direct ones. Written by `make constraints`.' > "$$clean/pins"; \
	"$$clean/bin/pip" list --disable-pip-version-check --format freeze \
		$(addprefix --exclude=,parlour pip setuptools $(DIRECT)) >> "$$clean/pins"; \
	cp "$$clean/pins" constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Parlour needs Python 3.11 or later. Name one: make $(MAKECMDGOALS) PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: $(PINS) | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/.demo: $(PINS) | $(BIN)/pip
	$(INSTALL) '.[demo]'
	@touch .venv/.run $@

.venv/.dev: $(PINS) | $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch .venv/.run .venv/.demo $@

.venv/.bench: .venv/.dev
	$(INSTALL) '.[bench]'
	@touch $@
