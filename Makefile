# Every target installs what it needs. `make help` lists them.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
WEB := gateway/web
NEED := PYTHON=$(PYTHON) sh tools/need.sh
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
# One worker more than two cores, since the tests often wait.
PYTEST := $(BIN)/pytest -n 3 --dist loadscope
NODE_MODULES := $(WEB)/node_modules/.package-lock.json
# The tests start hundreds of processes, and each would compile the sources again.
unexport PYTHONDONTWRITEBYTECODE
ifeq ($(shell uname),Darwin)
export CHROMIUM ?= /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
endif

.PHONY: help run dev pages servers test test-faults test-load test-install test-upgrade test-browsers \
	check-deploy lint format lock data docs loadtest bench chaos

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile
	@echo 'ARGS="..." is passed on, as in: make run ARGS="--port 9000"'

run: pages servers ## Set everything up and start the games; LAN=1 lets other devices join
	@exec $(BIN)/sixtries serve $(if $(filter-out 0,$(LAN)),--lan) $(ARGS)

dev: $(VENV)/.dev pages servers ## Like run, but rebuild the pages and restart the services on change
	@node $(WEB)/scripts/build.mjs --watch & trap "kill $$! 2>/dev/null" EXIT; trap exit INT TERM; \
	$(BIN)/watchfiles --ignore-paths $(CURDIR)/gateway/sixtries_gateway/static \
		"$(BIN)/sixtries serve --data-dir .build/dev $(ARGS)" libs services gateway/sixtries_gateway

test: $(VENV)/.dev pages servers ## Run the tests: rules, services, commands, and pages in Chromium
	@$(NEED) chromium nginx
	cd $(WEB) && npm test
	$(PYTEST) $(ARGS)

test-faults: $(VENV)/.dev pages servers ## Kill, freeze and starve processes, stores and buses in mid-game
	$(PYTEST) --no-loadscope-reorder -m faults tests/chaos tests/operations tests/cli tests/loadtests $(ARGS)

test-load: $(VENV)/.dev pages servers ## Run the load tests and the benchmark at toy size
	@$(NEED) nginx
	$(PYTEST) -m "load and not faults" tests/loadtests $(ARGS)

test-install: $(VENV)/.dev servers ## Install from a wheel and from git, and play on each
	@$(NEED) node
	$(BIN)/pytest -m install tests/cli $(ARGS)

test-upgrade: $(VENV)/.dev pages servers ## Check that what the last release offered and stored still works
	@$(NEED) node chromium
	$(PYTEST) -m upgrade tests/upgrade $(ARGS)

test-browsers: $(VENV)/.dev pages servers ## Play in WebKit and Firefox, and check every screen at small sizes
	@$(NEED) browsers chromium
	$(PYTEST) --dist loadgroup -m browsers tests/engines tests/browser $(ARGS)

check-deploy: $(VENV)/.dev servers ## Check deploy/ with Helm, Compose, promtool, Caddy and systemd
	@$(NEED) node deploy-tools
	PATH="$$PATH:$(CURDIR)/.build/deploy-tools/bin" $(BIN)/pytest -m deploy tests/operations $(ARGS)

lint: $(VENV)/.dev $(NODE_MODULES) ## Check style, types and which package imports which
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd $(WEB) && npm run lint

format: $(VENV)/.dev $(NODE_MODULES) ## Format all code
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	cd $(WEB) && npm run format

loadtest: $(VENV)/.dev servers ## Play many rooms over real WebSockets with Locust
	$(BIN)/python -m loadtests $(ARGS)

bench: $(VENV)/.dev servers ## Measure speed and capacity
	$(BIN)/python -m loadtests.bench $(ARGS)

chaos: $(VENV)/.dev servers ## Kill and freeze processes in mid-game, at length
	$(BIN)/python -m tests.chaos $(ARGS)

pages: $(NODE_MODULES) ## Build the pages
	@cd $(WEB) && npm run --silent build

data: $(VENV)/.dev ## Derive the word lists, the name filter and the places from their pinned sources
	@$(NEED) node
	$(PIP) -r requirements/data.txt
	$(BIN)/python -m tools.words
	$(BIN)/python -m tools.names
	$(BIN)/python -m tools.places

docs: $(VENV)/.dev ## Write what is generated from the code: the settings page and the pages' types
	$(BIN)/python -m tools.settings_page
	$(BIN)/python -m tools.web_types

lock: $(VENV)/.dev ## Pin the Python dependencies anew; ARGS=--upgrade takes newer ones
	$(COMPILE) $(ARGS) pyproject.toml -o requirements/run.txt
	$(COMPILE) $(ARGS) requirements/dev.in -o requirements/dev.txt
	$(COMPILE) $(ARGS) requirements/data.in -o requirements/data.txt

servers: $(VENV)/.run
	@$(BIN)/sixtries setup

$(BIN)/pip:
	@$(NEED) python
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: requirements/run.txt pyproject.toml | $(BIN)/pip
	$(PIP) -r requirements/run.txt
	$(PIP) --no-deps --editable .
	@touch $@

$(VENV)/.dev: requirements/dev.txt $(VENV)/.run
	$(PIP) -r requirements/dev.txt
	@touch $@

$(NODE_MODULES): $(WEB)/package-lock.json
	@$(NEED) node
	cd $(WEB) && npm ci --include=dev
